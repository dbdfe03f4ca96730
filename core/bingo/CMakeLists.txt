add_subdirectory(script)

chancery_library(core_bingo PCH core
    SOURCES Board.cpp Cards.cpp Catalogue.cpp Checks.cpp Conversion.cpp Edits.cpp Fields.cpp Generator.cpp GoalList.cpp
            InPlay.cpp Places.cpp Ranges.cpp ScriptRunner.cpp SeedChecks.cpp SeedRandom.cpp Statistics.cpp SynerGenChecks.cpp
            formats/ChanceryFile.cpp formats/Formats.cpp formats/GameFile.cpp formats/JsonLists.cpp
            formats/Lockout.cpp formats/Paste.cpp formats/Pasting.cpp formats/PlayBingo.cpp formats/Readers.cpp
            formats/SheetColumns.cpp formats/Spreadsheet.cpp formats/TextLines.cpp formats/TextList.cpp
            generators/Dealer.cpp generators/Flat.cpp generators/Isaac.cpp generators/Layout.cpp generators/Oot.cpp
            generators/Srl.cpp generators/SynerGen.cpp
    PUBLIC core_sheets
    PRIVATE Threads::Threads)
add_dependencies(core_bingo chancery-script)
