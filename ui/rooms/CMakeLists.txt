chancery_library(ui_rooms PCH widgets
    SOURCES Commands.cpp CurrentLevel.cpp RoomsDocument.cpp RoomsEditor.cpp RoomsTool.cpp Thumbnails.cpp
            canvas/EditTools.cpp canvas/LevelEditor.cpp canvas/LevelView.cpp canvas/TilePalette.cpp
            drawing/BrushTools.cpp drawing/DrawingTool.cpp drawing/MarkBrush.cpp drawing/MarkerTools.cpp
            drawing/SelectTool.cpp drawing/Selection.cpp
            play/Attempt.cpp play/HintCommand.cpp play/PlayBar.cpp play/PlayCommand.cpp play/PlayInput.cpp
            play/Scrubber.cpp play/SolveCommand.cpp play/SolverJob.cpp play/Stage.cpp
            search/DesignForm.cpp search/DesignPanel.cpp search/FinishBar.cpp search/GeneratePanel.cpp
            search/ResultGallery.cpp search/SearchForm.cpp search/StopCommand.cpp
            set/LevelForm.cpp set/LevelList.cpp set/MonsterList.cpp set/PackJob.cpp set/SetPanel.cpp
    PUBLIC ui_common render_rooms)
