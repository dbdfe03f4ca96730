chancery_library(ui_common PCH widgets
    SOURCES Canvas.cpp CellDelegate.cpp Controls.cpp Dialogs.cpp Document.cpp Forms.cpp Icons.cpp JobRunner.cpp
            Notice.cpp SeedField.cpp ShareBarDelegate.cpp TableEditor.cpp TableModel.cpp TableView.cpp Workspace.cpp
    PUBLIC ui_render resources Qt6::Widgets
    PRIVATE Qt6::Concurrent Qt6::Svg)
