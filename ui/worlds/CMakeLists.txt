chancery_library(ui_worlds PCH widgets
    SOURCES DirectiveEdit.cpp MapView.cpp NeighbourMatrix.cpp TemplateFile.cpp TemplatesPane.cpp WorldPane.cpp
            WorldSettings.cpp WorldsTool.cpp WorldsDocument.cpp WorldsEditor.cpp
    PUBLIC ui_common render_worlds)
