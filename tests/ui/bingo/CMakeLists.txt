chancery_test(test_ui_bingo GUI
    SOURCES TestBingoTab.cpp
    LIBRARIES ui_bingo)
