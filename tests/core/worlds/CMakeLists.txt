chancery_test(test_core_worlds
    SOURCES TestWorldExports.cpp TestWorlds.cpp
    LIBRARIES core_worlds)
chancery_conformance(worlds)
