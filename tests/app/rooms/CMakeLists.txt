chancery_test(test_cli_rooms
    SOURCES TestRoomsCommands.cpp
    LIBRARIES cli_rooms core_rooms)
chancery_conformance(rooms)
