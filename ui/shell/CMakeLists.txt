chancery_library(ui_shell PCH widgets
    SOURCES About.cpp CommandList.cpp EditCommands.cpp FileCommands.cpp HelpWindow.cpp ImportCommands.cpp Language.cpp
            MainWindow.cpp Menus.cpp Preferences.cpp ProblemsPanel.cpp StartPage.cpp StatusBar.cpp StudioStyle.cpp
            TabOrder.cpp Theme.cpp ToolTab.cpp WindowDialogs.cpp
    PUBLIC ui_common translations)
