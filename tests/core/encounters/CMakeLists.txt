chancery_test(test_core_encounters
    SOURCES TestCampaignFiles.cpp TestEncounterExports.cpp TestEncounterTables.cpp TestGameNight.cpp TestImports.cpp
    LIBRARIES core_encounters)
