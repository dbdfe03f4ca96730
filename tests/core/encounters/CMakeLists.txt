chancery_test(test_core_encounters
    SOURCES TestCampaignFiles.cpp TestEncounterExports.cpp TestEncounterTables.cpp TestImports.cpp
    LIBRARIES core_encounters)
