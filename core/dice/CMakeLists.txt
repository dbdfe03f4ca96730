chancery_library(core_dice PCH core
    SOURCES Bounds.cpp Expression.cpp Parser.cpp Reading.cpp Roller.cpp
    PUBLIC core_random)
