chancery_library(cli_rooms PCH core
    SOURCES DesignVerb.cpp FileVerbs.cpp LevelInput.cpp NearBest.cpp Outputs.cpp RoomsCommands.cpp SearchVerbs.cpp
            SetVerbs.cpp SolveVerb.cpp
    PUBLIC cli_common
    PRIVATE render_rooms)
