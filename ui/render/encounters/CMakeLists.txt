chancery_library(render_encounters
    SOURCES TablePages.cpp
    PUBLIC ui_render core_encounters)
