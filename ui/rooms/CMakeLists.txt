chancery_library(ui_rooms PCH widgets
    SOURCES CurrentLevel.cpp EditTools.cpp LevelEditor.cpp LevelForm.cpp LevelList.cpp LevelView.cpp
            MonsterList.cpp RoomsDocument.cpp RoomsEditor.cpp RoomsTool.cpp SetPanel.cpp Thumbnails.cpp TilePalette.cpp
            play/Attempt.cpp play/PlayBar.cpp play/PlayInput.cpp play/SolverJob.cpp
            drawing/BrushTools.cpp drawing/DrawingTool.cpp drawing/MarkerTools.cpp drawing/SelectTool.cpp
            drawing/Selection.cpp drawing/MarkBrush.cpp
            search/DesignForm.cpp search/DesignPanel.cpp search/GeneratePanel.cpp search/ResultGallery.cpp
            search/SearchForm.cpp
    PUBLIC ui_common render_rooms)
