chancery_library(render_worlds
    SOURCES MapPainter.cpp WorldExports.cpp
    PUBLIC ui_render core_worlds)
