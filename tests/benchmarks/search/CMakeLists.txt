chancery_benchmark(bench_search SOURCES SearchBenchmark.cpp)
add_dependencies(bench_search chancery-cli)

chancery_benchmark(bench_solver SOURCES SolverBenchmark.cpp LIBRARIES core_rooms)
