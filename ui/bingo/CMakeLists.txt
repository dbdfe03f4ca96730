chancery_library(ui_bingo PCH widgets
    SOURCES BarChart.cpp BingoDialogs.cpp BingoTool.cpp BingoDocument.cpp BingoEditor.cpp BoardPane.cpp GoalImport.cpp
            GoalTable.cpp ListBar.cpp
            SettingsPane.cpp StatisticsPane.cpp TierOverview.cpp
    PUBLIC ui_common render_bingo)
