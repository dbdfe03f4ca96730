chancery_test(test_cli_encounters
    SOURCES TestEncounterCommands.cpp
    LIBRARIES cli_encounters)
chancery_conformance(encounters)
chancery_cases(encounter-files)
