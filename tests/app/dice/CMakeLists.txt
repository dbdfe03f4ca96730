chancery_test(test_cli_dice
    SOURCES TestDiceCommands.cpp
    LIBRARIES cli_dice)
chancery_conformance(dice)
chancery_cases(dice)
