chancery_test(test_core_encounters
    SOURCES TestCampaignFiles.cpp TestEncounterExports.cpp TestEncounterTables.cpp
    LIBRARIES core_encounters)
