chancery_library(test_workbooks PCH core SOURCES Workbooks.cpp PUBLIC Qt6::Core PRIVATE PkgConfig::libzip)
chancery_test(test_core_sheets
    SOURCES TestCsv.cpp TestMarkdown.cpp TestWorkbooks.cpp
    LIBRARIES core_sheets test_workbooks)
