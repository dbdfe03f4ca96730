chancery_test(test_ui_shell GUI SOURCES ListTool.cpp TestDocuments.cpp TestTableEditor.cpp)
