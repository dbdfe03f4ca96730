chancery_benchmark(bench_dice
    SOURCES BenchDice.cpp
    LIBRARIES core_dice)
