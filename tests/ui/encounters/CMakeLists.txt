chancery_test(test_ui_encounters GUI
    SOURCES TestEncountersTab.cpp
    LIBRARIES ui_encounters)
