chancery_test(test_core_common SOURCES TestFiles.cpp TestReaders.cpp)
