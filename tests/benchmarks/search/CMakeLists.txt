chancery_benchmark(bench_search SOURCES SearchBenchmark.cpp)
add_dependencies(bench_search chancery-cli)
