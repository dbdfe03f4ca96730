chancery_benchmark(bench_bingo
    SOURCES BenchBingo.cpp
    LIBRARIES ui_bingo ui_shell)
target_compile_definitions(bench_bingo PRIVATE PEER_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/peer.js")
