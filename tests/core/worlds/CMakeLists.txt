chancery_test(test_core_worlds
    SOURCES TestMazes.cpp TestRoomText.cpp TestWorldEdits.cpp TestWorldExports.cpp TestWorlds.cpp
    LIBRARIES core_worlds)
chancery_conformance(worlds)
