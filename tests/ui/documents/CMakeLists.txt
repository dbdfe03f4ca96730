chancery_test(test_ui_documents GUI SOURCES TestFileLife.cpp TestSession.cpp)
