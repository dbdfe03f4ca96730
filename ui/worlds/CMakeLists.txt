chancery_library(ui_worlds PCH widgets
    SOURCES WorldsTool.cpp WorldsDocument.cpp WorldsEditor.cpp
            file/FileList.cpp file/HandEdits.cpp file/TemplateFile.cpp
            map/MapView.cpp map/MazeControls.cpp map/WorldPane.cpp
            pages/DirectiveEdit.cpp pages/KeysPage.cpp pages/NeighbourMatrix.cpp pages/RoomPage.cpp pages/TablesPage.cpp
            pages/TemplateRules.cpp pages/TemplatesPane.cpp pages/WorldSettings.cpp
    PUBLIC ui_common render_worlds)
