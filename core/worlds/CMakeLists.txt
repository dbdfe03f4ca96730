chancery_library(core_worlds PCH core
    SOURCES Formats.cpp Furnisher.cpp Maze.cpp OpenWorld.cpp TemplateReader.cpp Walk.cpp World.cpp
            exports/Engines.cpp exports/Exports.cpp exports/Maps.cpp exports/Stories.cpp
    PUBLIC core_common core_tables)
