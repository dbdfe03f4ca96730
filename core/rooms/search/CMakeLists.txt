chancery_library(rooms_search
    SOURCES Rules.cpp
    PUBLIC Threads::Threads)
