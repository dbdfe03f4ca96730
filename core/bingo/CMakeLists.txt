add_subdirectory(script)

chancery_library(core_bingo PCH core
    SOURCES Board.cpp Cards.cpp Fields.cpp Generator.cpp GoalEntry.cpp GoalList.cpp InPlay.cpp Measure.cpp Ranges.cpp
            ScriptRunner.cpp
            checks/Checks.cpp checks/Fixes.cpp checks/Places.cpp checks/SeedChecks.cpp checks/SynerGenChecks.cpp
            editing/Conversion.cpp editing/Edits.cpp editing/Practice.cpp editing/Spread.cpp
            formats/ChanceryFile.cpp formats/Formats.cpp formats/GameFile.cpp formats/JsonLists.cpp formats/Lockout.cpp
            formats/Paste.cpp formats/Pasting.cpp formats/PlayBingo.cpp formats/Readers.cpp formats/SheetColumns.cpp
            formats/Spreadsheet.cpp formats/TextLines.cpp formats/TextList.cpp
            generators/Catalogue.cpp generators/Dealer.cpp generators/Exclusions.cpp generators/Fair.cpp
            generators/FairSearch.cpp generators/Flat.cpp generators/Isaac.cpp generators/Layout.cpp generators/Oot.cpp
            generators/SeedRandom.cpp generators/Srl.cpp generators/SynerGen.cpp
            statistics/Fairness.cpp statistics/Statistics.cpp
            update/Diff.cpp update/Literals.cpp update/ScriptEditor.cpp update/ScriptTokens.cpp update/ScriptTree.cpp
            update/TextEdits.cpp update/Update.cpp
    PUBLIC core_sheets
    PRIVATE Threads::Threads)
add_dependencies(core_bingo chancery-script)
