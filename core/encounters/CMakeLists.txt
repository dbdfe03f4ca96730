chancery_library(core_encounters PCH core
    SOURCES Campaign.cpp CampaignFiles.cpp Catalog.cpp Cells.cpp DieRanges.cpp JsonList.cpp SheetList.cpp Snapshot.cpp
            Spelling.cpp Tables.cpp exports/Exports.cpp exports/PageFormats.cpp exports/ProgramFormats.cpp
    PUBLIC core_dice)
