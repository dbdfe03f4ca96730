chancery_test(test_core_dice
    SOURCES TestNotation.cpp TestOdds.cpp
    LIBRARIES core_dice)
