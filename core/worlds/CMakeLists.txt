chancery_library(core_worlds PCH core
    SOURCES Edits.cpp Formats.cpp Furnisher.cpp OpenWorld.cpp Prose.cpp Rarities.cpp Stock.cpp Walk.cpp WalkPlan.cpp
            World.cpp
            exports/Chiventure.cpp exports/Exports.cpp exports/Inform.cpp exports/Maps.cpp exports/QuestJs.cpp
            exports/Twine.cpp exports/TypedNames.cpp exports/WebPage.cpp
            mazes/Carving.cpp mazes/ExitEdits.cpp mazes/Locks.cpp mazes/Maze.cpp mazes/Routes.cpp mazes/Settling.cpp
            reading/EditReader.cpp reading/FieldReader.cpp reading/TemplateReader.cpp reading/TextChecks.cpp
            reading/Versions.cpp
    PUBLIC core_common core_tables)
