chancery_library(ui_rooms PCH widgets
    SOURCES CurrentLevel.cpp EditTools.cpp LevelEditor.cpp LevelForm.cpp LevelList.cpp LevelView.cpp
            PlayBar.cpp RoomsDocument.cpp RoomsEditor.cpp RoomsTool.cpp Thumbnails.cpp TilePalette.cpp
            drawing/BrushTools.cpp drawing/DrawingTool.cpp drawing/MarkerTools.cpp drawing/SelectTool.cpp
            drawing/Selection.cpp drawing/MarkBrush.cpp
            search/DesignForm.cpp search/DesignPanel.cpp search/GeneratePanel.cpp search/ResultGallery.cpp
            search/SearchForm.cpp
    PUBLIC ui_common render_rooms)
