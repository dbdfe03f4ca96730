# Icons, examples and the manual are built into the programs, so that these work wherever they are put.
file(GLOB_RECURSE own_files CONFIGURE_DEPENDS icons/* examples/*)
file(GLOB_RECURSE manual_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)

chancery_resource_library(resources)
qt_add_resources(resources own PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${own_files})
qt_add_resources(resources manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual_files})
