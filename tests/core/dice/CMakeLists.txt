chancery_test(test_core_dice
    SOURCES TestDialects.cpp TestNotation.cpp TestOdds.cpp TestQuestions.cpp
    LIBRARIES core_dice)
