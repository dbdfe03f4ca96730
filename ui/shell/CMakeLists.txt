chancery_library(ui_shell PCH widgets
    SOURCES EditCommands.cpp FileCommands.cpp HelpWindow.cpp ImportCommands.cpp InfoDialogs.cpp Language.cpp MainWindow.cpp Menus.cpp
            Preferences.cpp ProblemsPanel.cpp StartPage.cpp StatusBar.cpp StudioStyle.cpp TabOrder.cpp Theme.cpp
            ToolTab.cpp WindowDialogs.cpp
    PUBLIC ui_common translations)
