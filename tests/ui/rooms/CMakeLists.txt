chancery_test(test_ui_rooms GUI
    SOURCES TestRoomsTab.cpp
    LIBRARIES ui_rooms)
