chancery_library(render_bingo
    SOURCES BoardPainter.cpp Cards.cpp
    PUBLIC ui_render core_bingo)
