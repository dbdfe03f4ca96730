add_subdirectory(search)
add_subdirectory(design)

chancery_library(core_rooms PCH core
    SOURCES Design.cpp DesignPlan.cpp Editing.cpp Finish.cpp Gallery.cpp Hints.cpp Level.cpp Lurd.cpp Problems.cpp
            Room.cpp Tile.cpp TileWorld.cpp
            formats/C2m.cpp formats/C2mMap.cpp formats/Ccl.cpp formats/Formats.cpp formats/Holding.cpp
            formats/RoomText.cpp formats/SetFile.cpp formats/Tws.cpp formats/Xsb.cpp
    PUBLIC core_common rooms_design rooms_search)
