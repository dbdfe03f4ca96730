chancery_library(rooms_search
    SOURCES Arena.cpp Budget.cpp Crew.cpp Flood.cpp Generate.cpp Platform.cpp Rules.cpp Solve.cpp Tape.cpp
    PUBLIC Threads::Threads)
set_target_properties(rooms_search PROPERTIES AUTOMOC OFF)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Unoptimised, the search is too slow to test. Vectors are passed only to functions that are always inlined.
    target_compile_options(rooms_search PRIVATE $<$<CONFIG:Debug>:-O1> -Wno-psabi)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Loops over a board's few words must unroll, and pairing those words in vector registers stalls on memory.
    target_compile_options(rooms_search PRIVATE $<$<CONFIG:Release>:-fpeel-loops -fno-tree-slp-vectorize>)
endif()
