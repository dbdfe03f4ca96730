add_subdirectory(script)

chancery_library(core_bingo PCH core
    SOURCES Board.cpp Cards.cpp Catalogue.cpp Checks.cpp Conversion.cpp Edits.cpp Fields.cpp Generator.cpp GoalList.cpp
            Places.cpp ScriptRunner.cpp SeedChecks.cpp SeedRandom.cpp Statistics.cpp SynerGenChecks.cpp
            formats/ChanceryFile.cpp formats/Formats.cpp formats/GameFile.cpp formats/Paste.cpp formats/Spreadsheet.cpp
            generators/Dealer.cpp generators/Flat.cpp generators/Isaac.cpp generators/Layout.cpp generators/Oot.cpp
            generators/Srl.cpp generators/SynerGen.cpp
    PUBLIC core_common
    PRIVATE Threads::Threads)
add_dependencies(core_bingo chancery-script)
