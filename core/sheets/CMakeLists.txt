chancery_library(core_sheets PCH core
    SOURCES Grid.cpp Roles.cpp Sheet.cpp codecs/Archive.cpp codecs/Csv.cpp codecs/GridBuilder.cpp codecs/Markdown.cpp
            codecs/Markup.cpp codecs/Ods.cpp codecs/Records.cpp codecs/Workbooks.cpp codecs/Xlsx.cpp
            codecs/XlsxWriter.cpp
    PUBLIC core_common
    PRIVATE PkgConfig::cmark PkgConfig::libzip PkgConfig::xlsxwriter)
