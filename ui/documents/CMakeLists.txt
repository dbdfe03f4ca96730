# Without Widgets, so that the life of a file is tested without a window. QtGui is for the undo stack.
chancery_library(ui_documents
    SOURCES Dialogs.cpp Document.cpp DocumentManager.cpp DocumentSaver.cpp ExportQueue.cpp FileBinding.cpp FileState.cpp
            Importing.cpp JobQueue.cpp JobRunner.cpp OpenDocument.cpp Session.cpp SessionFiles.cpp ToolChoice.cpp
    PUBLIC core_sheets Qt6::Gui)
