chancery_test(test_app_studio GUI SOURCES TestWholeStudio.cpp LIBRARIES studio_tools)
