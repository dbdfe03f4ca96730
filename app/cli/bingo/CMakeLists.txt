chancery_library(cli_bingo PCH core
    SOURCES BingoCommands.cpp BingoReports.cpp
    PUBLIC cli_common
    PRIVATE render_bingo)
