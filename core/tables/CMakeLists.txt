chancery_library(core_tables PCH core
    SOURCES Book.cpp Checker.cpp Expander.cpp
    PUBLIC core_text)
