chancery_library(ui_dice PCH widgets
    SOURCES BuilderRow.cpp DiceDocument.cpp DiceEditor.cpp DiceTool.cpp DiceTray.cpp DrawsPane.cpp Explanation.cpp ExpressionField.cpp
            OddsChartView.cpp OddsPane.cpp OddsTableModel.cpp QuestionBar.cpp RangeTableModel.cpp RollHistory.cpp
            RollTables.cpp
    PUBLIC ui_common render_dice
    PRIVATE core_text)
