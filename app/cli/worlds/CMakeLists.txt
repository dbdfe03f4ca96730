chancery_library(cli_worlds PCH core
    SOURCES WorldsCommands.cpp
    PUBLIC cli_common core_worlds
    PRIVATE render_worlds)
