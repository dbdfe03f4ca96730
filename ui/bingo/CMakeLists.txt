chancery_library(ui_bingo PCH widgets
    SOURCES BingoTool.cpp BingoWorkspace.cpp
    PUBLIC ui_common render_bingo)
