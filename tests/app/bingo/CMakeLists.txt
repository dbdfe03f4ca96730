chancery_test(test_app_bingo
    SOURCES TestBingoCommands.cpp
    LIBRARIES cli_bingo core_bingo)
