chancery_library(core_bingo PCH core
    SOURCES Board.cpp GoalList.cpp SeedRandom.cpp
    PUBLIC core_common)
