chancery_test(test_core_rooms
    SOURCES TestEditing.cpp TestFinish.cpp TestGameFiles.cpp TestTextFiles.cpp
    LIBRARIES core_rooms)
