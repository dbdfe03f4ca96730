chancery_test(test_ui_shell GUI SOURCES ListTool.cpp TestCommandList.cpp TestFields.cpp TestFileCommands.cpp TestTableEditor.cpp)
