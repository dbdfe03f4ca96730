chancery_library(cli_bingo PCH core
    SOURCES BingoCommands.cpp BingoExport.cpp BingoReports.cpp ListOptions.cpp
    PUBLIC cli_common
    PRIVATE render_bingo)
