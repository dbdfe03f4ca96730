chancery_library(cli_dice PCH core
    SOURCES DiceCommands.cpp
    PUBLIC cli_common
    PRIVATE render_dice)
