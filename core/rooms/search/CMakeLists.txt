chancery_library(rooms_search
    SOURCES Engine.cpp
            backward/BatchCodec.cpp backward/Estimate.cpp backward/Expander.cpp backward/Generate.cpp
            backward/Keys.cpp backward/ParallelSearch.cpp backward/SeenTable.cpp backward/SmallSearches.cpp
            board/Flood.cpp board/Rules.cpp
            forward/Solve.cpp
            runtime/Budget.cpp runtime/ChunkStore.cpp runtime/MemoryPool.cpp runtime/ScratchFile.cpp
            runtime/ThreadPool.cpp
            sokoban/Board.cpp sokoban/BoundedSearch.cpp sokoban/Course.cpp sokoban/Cuts.cpp sokoban/DeadlockTable.cpp
            sokoban/FeatureSearch.cpp sokoban/Features.cpp sokoban/Freezes.cpp sokoban/Matching.cpp sokoban/Maze.cpp
            sokoban/PackingPlan.cpp sokoban/PlacementTable.cpp sokoban/Routes.cpp sokoban/Solver.cpp
            sokoban/UrgentCorral.cpp
    PUBLIC Threads::Threads)
set_target_properties(rooms_search PROPERTIES AUTOMOC OFF)
chancery_platform_source(rooms_search runtime/Platform)
target_compile_definitions(rooms_search PRIVATE _FILE_OFFSET_BITS=64)

if(WIN32)
    target_link_libraries(rooms_search PRIVATE synchronization)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ does not align the stack for AVX on Windows (its bug 54412), so no move may count on that.
    # The option needs binutils 2.38.
    target_compile_options(rooms_search PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Unoptimised, the search is too slow to test. Vectors are passed only to functions that are always inlined.
    target_compile_options(rooms_search PRIVATE $<$<CONFIG:Debug>:-O1> -Wno-psabi)
endif()
if(CHANCERY_SANITIZE MATCHES "address")
    # These would keep each temporary of the inlined vector code in memory, which takes many minutes to compile.
    target_compile_options(rooms_search PRIVATE
        -fno-sanitize-address-use-after-scope -fno-sanitize=null,alignment,object-size,pointer-overflow,vptr)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Loops over a board's few words must unroll, and pairing those words in vector registers stalls on memory.
    target_compile_options(rooms_search PRIVATE $<$<CONFIG:Release>:-fpeel-loops -fno-tree-slp-vectorize>)
endif()
