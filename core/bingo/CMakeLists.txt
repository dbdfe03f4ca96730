add_subdirectory(script)

chancery_library(core_bingo PCH core
    SOURCES Board.cpp Cards.cpp Catalogue.cpp Checks.cpp Conversion.cpp Edits.cpp Exclusions.cpp Fairness.cpp Fields.cpp
            Fixes.cpp Generator.cpp GoalEntry.cpp GoalList.cpp InPlay.cpp Measure.cpp Places.cpp Practice.cpp Ranges.cpp
            ScriptRunner.cpp SeedChecks.cpp SeedRandom.cpp Spread.cpp Statistics.cpp SynerGenChecks.cpp
            formats/ChanceryFile.cpp formats/Formats.cpp formats/GameFile.cpp formats/JsonLists.cpp
            formats/Lockout.cpp formats/Paste.cpp formats/Pasting.cpp formats/PlayBingo.cpp formats/Readers.cpp
            formats/SheetColumns.cpp formats/Spreadsheet.cpp formats/TextLines.cpp formats/TextList.cpp
            generators/Dealer.cpp generators/Fair.cpp generators/FairSearch.cpp generators/Flat.cpp generators/Isaac.cpp
            generators/Layout.cpp generators/Oot.cpp generators/Srl.cpp generators/SynerGen.cpp
            update/Diff.cpp update/Literals.cpp update/ScriptEditor.cpp update/ScriptTokens.cpp update/ScriptTree.cpp
            update/TextEdits.cpp update/Update.cpp
    PUBLIC core_sheets
    PRIVATE Threads::Threads)
add_dependencies(core_bingo chancery-script)
