chancery_library(rooms_search
    SOURCES Engine.cpp
            backward/BatchCodec.cpp backward/Estimate.cpp backward/Expander.cpp backward/Generate.cpp
            backward/Keys.cpp backward/ParallelSearch.cpp backward/SeenTable.cpp backward/SmallSearches.cpp
            board/Flood.cpp board/Rules.cpp
            forward/Solve.cpp
            runtime/Budget.cpp runtime/ChunkStore.cpp runtime/MemoryPool.cpp runtime/Platform.cpp
            runtime/ScratchFile.cpp runtime/ThreadPool.cpp
            sokoban/Board.cpp sokoban/BoundedSearch.cpp sokoban/Course.cpp sokoban/Cuts.cpp sokoban/DeadlockTable.cpp
            sokoban/FeatureSearch.cpp sokoban/Features.cpp sokoban/Freezes.cpp sokoban/Matching.cpp sokoban/Maze.cpp
            sokoban/PackingPlan.cpp sokoban/PlacementTable.cpp sokoban/Routes.cpp sokoban/Solver.cpp
            sokoban/UrgentCorral.cpp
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
