chancery_benchmark(bench_room_files
    SOURCES BenchRoomFiles.cpp
    LIBRARIES core_rooms)
