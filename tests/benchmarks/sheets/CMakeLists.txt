chancery_benchmark(bench_sheets
    SOURCES BenchSheets.cpp
    LIBRARIES core_bingo core_encounters test_workbooks)
