chancery_library(ui_bingo PCH widgets
    SOURCES BarChart.cpp BingoDialogs.cpp BingoTool.cpp BingoDocument.cpp BingoEditor.cpp BoardPane.cpp GoalImport.cpp
            GoalTable.cpp ListBar.cpp PracticeWindow.cpp ProblemBar.cpp SettingsPane.cpp SpreadDialog.cpp
            StatisticsPane.cpp TierOverview.cpp UpdateDialog.cpp
    PUBLIC ui_common render_bingo)
