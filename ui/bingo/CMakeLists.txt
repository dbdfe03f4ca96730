chancery_library(ui_bingo PCH widgets
    SOURCES BingoDocument.cpp BingoEditor.cpp BingoTool.cpp GoalImport.cpp ListBar.cpp ProblemBar.cpp
            board/BoardPane.cpp board/PracticeWindow.cpp
            dialogs/BingoDialogs.cpp dialogs/SpreadDialog.cpp dialogs/UpdateDialog.cpp
            views/BarChart.cpp views/GoalTable.cpp views/SettingsPane.cpp views/StatisticsPane.cpp
            views/TierOverview.cpp
    PUBLIC ui_common render_bingo)
