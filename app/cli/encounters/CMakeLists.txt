chancery_library(cli_encounters PCH core
    SOURCES EncounterCommands.cpp OpenTables.cpp RollCommands.cpp
    PUBLIC cli_common
    PRIVATE render_encounters)
