chancery_test(test_ui_worlds GUI
    SOURCES TestWorldsTab.cpp
    LIBRARIES ui_worlds cli_worlds)
