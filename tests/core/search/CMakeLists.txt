chancery_test(test_core_search
    SOURCES BruteForce.cpp TestSearch.cpp TestSolver.cpp
    LIBRARIES rooms_search)

# Free of Qt, whose threads ThreadSanitizer cannot follow; the `threads` preset builds this alone.
add_executable(test_search_threads ThreadsMain.cpp)
set_target_properties(test_search_threads PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(test_search_threads PRIVATE rooms_design)
add_test(NAME test_search_threads COMMAND test_search_threads)
