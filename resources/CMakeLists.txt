# Icons, examples and the manual are built into the programs, so that these work wherever they are put.
file(GLOB_RECURSE own_files CONFIGURE_DEPENDS icons/* examples/*)
file(GLOB_RECURSE manual_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
set_target_properties(resources PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
target_link_libraries(resources PUBLIC Qt6::Core)
qt_add_resources(resources own PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${own_files})
qt_add_resources(resources manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual_files})
