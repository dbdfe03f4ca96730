chancery_library(cli_worlds PCH core
    SOURCES WorldsCommands.cpp
    PUBLIC cli_common
    PRIVATE render_worlds)
