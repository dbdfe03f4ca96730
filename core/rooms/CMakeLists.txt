add_subdirectory(search)
add_subdirectory(design)

chancery_library(core_rooms PCH core
    SOURCES C2mTile.cpp
            Design.cpp DesignPlan.cpp Editing.cpp EstimateText.cpp Finish.cpp FinishParts.cpp Gallery.cpp Hints.cpp
            Level.cpp Lurd.cpp Pack.cpp Problems.cpp Room.cpp Tile.cpp TileWorld.cpp
            formats/C2g.cpp formats/C2m.cpp formats/C2mGates.cpp formats/C2mMap.cpp formats/C2mReplay.cpp
            formats/Ccl.cpp formats/Formats.cpp formats/Holding.cpp formats/RoomText.cpp formats/SetFile.cpp
            formats/Slc.cpp formats/Tws.cpp formats/Xsb.cpp formats/XsbLayout.cpp formats/ZipSet.cpp
            play/Game.cpp play/GameSolver.cpp play/InnerRoom.cpp play/Playthrough.cpp play/Routes.cpp
    PUBLIC core_common rooms_design rooms_search
    PRIVATE PkgConfig::libzip)
