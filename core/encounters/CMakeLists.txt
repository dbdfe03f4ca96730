chancery_library(core_encounters PCH core
    SOURCES Campaign.cpp CampaignFiles.cpp Catalog.cpp CatalogMaker.cpp Cells.cpp DieRanges.cpp ExtraColumns.cpp Filter.cpp
            JsonList.cpp ListColumns.cpp Merge.cpp OnlyWhen.cpp Overflow.cpp OwnTable.cpp Renaming.cpp RowGroups.cpp SheetList.cpp
            Snapshot.cpp Tables.cpp Texts.cpp
            exports/CalledTables.cpp exports/Exports.cpp exports/MarkdownFormats.cpp exports/PageFormats.cpp
            exports/PrintedTable.cpp exports/ProgramFormats.cpp exports/Tabletops.cpp
            formats/BookText.cpp formats/CampaignBuilder.cpp formats/CampaignWorkbook.cpp formats/Formats.cpp
            formats/Foundry.cpp formats/Headings.cpp formats/Import.cpp formats/Layout.cpp formats/Terrains.cpp
            journeys/Journeys.cpp journeys/Log.cpp journeys/LogText.cpp journeys/Roller.cpp
    PUBLIC core_sheets core_tables)
