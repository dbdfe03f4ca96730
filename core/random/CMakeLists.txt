chancery_library(core_random PCH core
    SOURCES Random.cpp
    PUBLIC core_common)
