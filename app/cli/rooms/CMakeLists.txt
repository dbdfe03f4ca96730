chancery_library(cli_rooms PCH core
    SOURCES DesignVerb.cpp FileVerbs.cpp LevelInput.cpp NearBest.cpp RoomsCommands.cpp SearchVerbs.cpp
    PUBLIC cli_common
    PRIVATE render_rooms)
