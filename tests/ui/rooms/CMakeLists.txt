chancery_test(test_ui_rooms GUI
    SOURCES TestDesignPanel.cpp TestRoomsTab.cpp
    LIBRARIES ui_rooms)
