chancery_library(render_bingo
    SOURCES BoardPainter.cpp
    PUBLIC ui_render core_bingo)
