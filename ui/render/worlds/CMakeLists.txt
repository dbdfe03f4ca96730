chancery_library(render_worlds
    SOURCES MapLegend.cpp MapPainter.cpp WorldExports.cpp
    PUBLIC ui_render core_worlds)
