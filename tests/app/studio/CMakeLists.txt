chancery_test(test_app_studio GUI SOURCES TestKeyboard.cpp TestWholeStudio.cpp LIBRARIES studio_tools)
