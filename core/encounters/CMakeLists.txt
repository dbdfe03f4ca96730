chancery_library(core_encounters PCH core
    SOURCES Campaign.cpp CampaignFiles.cpp Catalog.cpp Cells.cpp DieRanges.cpp ExtraColumns.cpp JsonList.cpp
            ListColumns.cpp Merge.cpp OwnTable.cpp SheetList.cpp Snapshot.cpp Tables.cpp
            exports/Exports.cpp exports/PageFormats.cpp exports/ProgramFormats.cpp
            formats/BookText.cpp formats/CampaignBuilder.cpp formats/CampaignWorkbook.cpp formats/Formats.cpp
            formats/Foundry.cpp formats/Headings.cpp formats/Import.cpp formats/Layout.cpp
    PUBLIC core_sheets core_tables)
