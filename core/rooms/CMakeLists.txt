add_subdirectory(search)
add_subdirectory(design)

chancery_library(core_rooms PCH core
    SOURCES C2mTile.cpp Editing.cpp Level.cpp Lurd.cpp Problems.cpp Room.cpp Tile.cpp TileWorld.cpp
            finish/Finish.cpp finish/FinishParts.cpp finish/Pack.cpp
            formats/Ccl.cpp formats/Formats.cpp formats/Holding.cpp formats/RoomText.cpp formats/SetFile.cpp
            formats/Tws.cpp formats/ZipSet.cpp
            formats/c2m/C2g.cpp formats/c2m/C2m.cpp formats/c2m/C2mGates.cpp formats/c2m/C2mMap.cpp
            formats/c2m/C2mReplay.cpp
            formats/sokoban/Slc.cpp formats/sokoban/Xsb.cpp formats/sokoban/XsbLayout.cpp
            generate/Design.cpp generate/DesignPlan.cpp generate/EstimateText.cpp generate/Gallery.cpp
            generate/Hints.cpp
            play/Game.cpp play/GameSolver.cpp play/InnerRoom.cpp play/Playthrough.cpp play/Routes.cpp
    PUBLIC core_common rooms_design rooms_search
    PRIVATE PkgConfig::libzip)
