# chancery_test(NAME SOURCES … LIBRARIES … [GUI]): one program for the test classes of a folder.
function(chancery_test name)
    cmake_parse_arguments(arg "GUI" "" "SOURCES;LIBRARIES" ${ARGN})
    add_executable(${name} ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    if(arg_GUI)
        target_link_libraries(${name} PRIVATE test_gui ${arg_LIBRARIES})
        chancery_use_precompiled(${name} widgets)
    else()
        target_link_libraries(${name} PRIVATE test_support ${arg_LIBRARIES})
        chancery_use_precompiled(${name} core)
    endif()
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${name} PRIVATE -O0) # Optimising a test takes far longer than running it.
    endif()
    # Each test function is a test of its own, so that one that skips shows in ctest's summary.
    set(listing ${CMAKE_CURRENT_BINARY_DIR}/${name}_tests.cmake)
    file(GENERATE OUTPUT ${listing} CONTENT "include(\"${PROJECT_SOURCE_DIR}/cmake/ListTests.cmake\")
add_tests_of_program(${name} ${CMAKE_CROSSCOMPILING_EMULATOR} \"$<TARGET_FILE:${name}>\")
")
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${listing})
endfunction()

# A test by one of the reference data's runners, where that data lies beside the checkout.
find_package(Python3 COMPONENTS Interpreter)
function(chancery_reference_test name script)
    set(runner ${CHANCERY_REFERENCE_DIR}/tools/${script})
    if(Python3_FOUND AND EXISTS ${runner})
        add_test(NAME ${name} COMMAND Python3::Interpreter -B ${runner} --cli $<TARGET_FILE:chancery-cli> ${ARGN})
    else()
        add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "SKIPPED: no reference data")
    endif()
    set_tests_properties(${name} PROPERTIES LABELS conformance SKIP_REGULAR_EXPRESSION "^SKIPPED")
endfunction()

# chancery_conformance(SUITE): the recorded answers of a suite.
function(chancery_conformance suite)
    chancery_reference_test(conformance_${suite} conformance.py ${suite})
endfunction()

# chancery_cases(AREA [PREFIX …]): the cases of an area, or only those whose ids begin with one of the prefixes.
function(chancery_cases area)
    set(names ${ARGN})
    list(TRANSFORM names PREPEND ${area}/)
    if(NOT names)
        set(names ${area}/)
    endif()
    chancery_reference_test(cases_${area} cases.py ${names})
endfunction()

# chancery_benchmark(NAME SOURCES … LIBRARIES …): run by `./run bench`.
function(chancery_benchmark name)
    cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
    add_executable(${name} ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
    target_link_libraries(${name} PRIVATE benchmark_support ${arg_LIBRARIES})
endfunction()

cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH beside_checkout)
set(CHANCERY_REFERENCE_DIR ${beside_checkout}/shared CACHE PATH "Optional third-party files and recorded answers")

add_subdirectory(support)

# Every folder of tests declares itself.
file(GLOB test_lists CONFIGURE_DEPENDS core/*/CMakeLists.txt ui/*/CMakeLists.txt app/*/CMakeLists.txt
     benchmarks/*/CMakeLists.txt fuzz/CMakeLists.txt golden/CMakeLists.txt)
foreach(test_list IN LISTS test_lists)
    cmake_path(GET test_list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
