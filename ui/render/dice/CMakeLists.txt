chancery_library(render_dice
    SOURCES DiePainter.cpp OddsChart.cpp
    PUBLIC ui_render core_dice)
