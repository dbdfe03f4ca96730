chancery_test(test_ui_dice GUI
    SOURCES TestDiceTab.cpp
    LIBRARIES ui_dice)
