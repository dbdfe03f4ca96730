chancery_test(test_app_cli SOURCES TestDispatch.cpp)
