chancery_library(render_rooms
    SOURCES C2mArt.cpp LevelPainter.cpp MarkPainter.cpp TileArt.cpp
    PUBLIC ui_render core_rooms)
