chancery_benchmark(bench_encounters
    SOURCES BenchEncounters.cpp
    LIBRARIES ui_encounters ui_shell)
