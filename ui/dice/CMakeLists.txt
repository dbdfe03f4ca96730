chancery_library(ui_dice PCH widgets
    SOURCES BuilderRow.cpp DiceDocument.cpp DiceEditor.cpp DiceTool.cpp DiceTray.cpp DrawsPane.cpp Explanation.cpp
            ExpressionField.cpp RollHistory.cpp RollTables.cpp
            odds/OddsChartView.cpp odds/OddsPane.cpp odds/OddsTableModel.cpp odds/QuestionBar.cpp
            odds/RangeTableModel.cpp
    PUBLIC ui_common render_dice
    PRIVATE core_text)
