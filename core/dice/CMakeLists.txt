chancery_library(core_dice PCH core
    SOURCES Bounds.cpp Builder.cpp Distribution.cpp Draws.cpp Expression.cpp KeptDice.cpp Odds.cpp Parser.cpp
            Reading.cpp Repairs.cpp RollBook.cpp Roller.cpp
    PUBLIC core_random)
