chancery_library(cli_rooms PCH core
    SOURCES FileVerbs.cpp LevelInput.cpp RoomsCommands.cpp SearchVerbs.cpp
    PUBLIC cli_common
    PRIVATE render_rooms)
