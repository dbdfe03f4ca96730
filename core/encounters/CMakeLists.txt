chancery_library(core_encounters PCH core
    SOURCES Campaign.cpp Catalog.cpp CatalogMaker.cpp Cells.cpp ExtraColumns.cpp Merge.cpp OnlyWhen.cpp Renaming.cpp
            Texts.cpp
            exports/CalledTables.cpp exports/Exports.cpp exports/MarkdownFormats.cpp exports/PageFormats.cpp
            exports/PrintedTable.cpp exports/ProgramFormats.cpp exports/Tabletops.cpp
            files/CampaignFiles.cpp files/JsonList.cpp files/ListColumns.cpp files/RowGroups.cpp files/SheetList.cpp
            files/Snapshot.cpp
            formats/BookText.cpp formats/CampaignBuilder.cpp formats/CampaignWorkbook.cpp formats/Formats.cpp
            formats/Foundry.cpp formats/Headings.cpp formats/Import.cpp formats/Layout.cpp formats/Terrains.cpp
            journeys/Journeys.cpp journeys/Log.cpp journeys/LogText.cpp journeys/Roller.cpp
            tables/DieRanges.cpp tables/Filter.cpp tables/Overflow.cpp tables/OwnTable.cpp tables/Tables.cpp
    PUBLIC core_sheets core_tables)
