chancery_benchmark(bench_encounters
    SOURCES BenchEncounters.cpp
    LIBRARIES core_encounters)
