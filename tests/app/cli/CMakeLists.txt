chancery_test(test_app_cli SOURCES TestDispatch.cpp TestStandardInput.cpp
    LIBRARIES cli_bingo cli_encounters cli_rooms cli_worlds resources)
