chancery_test(test_core_random
    SOURCES TestRandom.cpp TestTables.cpp
    LIBRARIES core_tables)
