chancery_library(render_rooms
    SOURCES LevelPainter.cpp MarkPainter.cpp TileArt.cpp
    PUBLIC ui_render core_rooms)
