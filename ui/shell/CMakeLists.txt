chancery_library(ui_shell PCH widgets
    SOURCES ExportRunner.cpp HelpWindow.cpp InfoDialogs.cpp Language.cpp MainWindow.cpp Menus.cpp Preferences.cpp
            ProblemsPanel.cpp Recovery.cpp Storage.cpp StudioStyle.cpp TabOrder.cpp Theme.cpp ToolTab.cpp
    PUBLIC ui_common translations)
