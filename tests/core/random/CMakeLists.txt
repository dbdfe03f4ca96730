chancery_test(test_core_random
    SOURCES TestRandom.cpp
    LIBRARIES core_dice)
