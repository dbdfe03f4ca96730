chancery_test(test_ui_rooms GUI
    SOURCES TestDesignPanel.cpp TestPlayAndPack.cpp TestRoomsTab.cpp
    LIBRARIES ui_rooms)
