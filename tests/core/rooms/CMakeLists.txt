chancery_test(test_core_rooms
    SOURCES TestDesign.cpp TestEditing.cpp TestFinish.cpp TestGameFiles.cpp TestPlay.cpp TestSets.cpp TestTextFiles.cpp
    LIBRARIES core_rooms)
