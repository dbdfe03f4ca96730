chancery_library(render_dice
    SOURCES AnswerChart.cpp ChartParts.cpp DiePainter.cpp OddsChart.cpp RangeChart.cpp
    PUBLIC ui_render core_dice)
