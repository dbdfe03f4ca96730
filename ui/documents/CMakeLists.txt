# Without Widgets, so that the life of a file is tested without a window. QtGui is for the undo stack.
chancery_library(ui_documents
    SOURCES Dialogs.cpp Document.cpp DocumentManager.cpp DocumentSaver.cpp ExportQueue.cpp FileBinding.cpp FileState.cpp
            JobQueue.cpp JobRunner.cpp OpenDocument.cpp Session.cpp SessionFiles.cpp
    PUBLIC core_common Qt6::Gui)
