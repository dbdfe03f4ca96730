chancery_library(ui_dice PCH widgets
    SOURCES DiceTool.cpp DiceTray.cpp DiceDocument.cpp DiceEditor.cpp DrawsPane.cpp ExpressionField.cpp OddsChartView.cpp OddsPane.cpp
            OddsTableModel.cpp RollHistory.cpp
    PUBLIC ui_common render_dice)
