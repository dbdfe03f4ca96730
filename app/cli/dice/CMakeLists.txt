chancery_library(cli_dice PCH core
    SOURCES AnswerText.cpp AskedRolls.cpp DiceCommands.cpp QuestionCommands.cpp
    PUBLIC cli_common
    PRIVATE core_text render_dice)
