chancery_library(ui_rooms PCH widgets
    SOURCES CurrentLevel.cpp EditTools.cpp GeneratePanel.cpp LevelEditor.cpp LevelForm.cpp LevelList.cpp LevelView.cpp
            PlayBar.cpp RoomsTool.cpp RoomsWorkspace.cpp SearchForm.cpp Thumbnails.cpp TilePalette.cpp
    PUBLIC ui_common render_rooms)
