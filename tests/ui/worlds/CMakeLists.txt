chancery_test(test_ui_worlds GUI
    SOURCES TestMazeTab.cpp TestWorldsCommands.cpp TestWorldsTab.cpp
    LIBRARIES ui_worlds cli_worlds app_stock)
