chancery_library(ui_common PCH widgets
    SOURCES Canvas.cpp Clipboard.cpp Controls.cpp Editor.cpp FieldBinding.cpp Forms.cpp Icons.cpp
            ImportDialog.cpp ImportResultView.cpp Notice.cpp
            SeedField.cpp ShareBarDelegate.cpp TextArea.cpp Typing.cpp ViewSettings.cpp WrappingRow.cpp
            grid/CellDelegate.cpp grid/CellField.cpp grid/CellOrder.cpp grid/FrozenColumn.cpp grid/GridRows.cpp grid/ReplaceBar.cpp
            grid/TableEditor.cpp grid/TableModel.cpp grid/TableStyle.cpp grid/TableView.cpp
    PUBLIC ui_documents ui_render resources Qt6::Widgets
    PRIVATE Qt6::Svg)
