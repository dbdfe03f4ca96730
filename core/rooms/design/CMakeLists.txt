chancery_library(rooms_design
    SOURCES Designer.cpp Draft.cpp Measures.cpp Shortlist.cpp Tidy.cpp Walker.cpp
    PUBLIC rooms_search)
set_target_properties(rooms_design PROPERTIES AUTOMOC OFF)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(rooms_design PRIVATE $<$<CONFIG:Debug>:-O1>) # Unoptimised, it is too slow to test.
endif()
