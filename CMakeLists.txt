cmake_minimum_required(VERSION 3.25)
project(Chancery VERSION 1.0.0 DESCRIPTION "A studio for games of chance and puzzles" LANGUAGES CXX)

include(CTest)
include(GNUInstallDirs)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Concurrent Svg PrintSupport Qml LinguistTools)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
if(BUILD_TESTING)
    find_package(Qt6 REQUIRED COMPONENTS Test)
endif()

include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
