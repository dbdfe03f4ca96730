# The compiler settings that every target shares, and the function that declares a library.

option(CHANCERY_WERROR "Treat warnings as errors" OFF)
option(CHANCERY_PCH "Use precompiled headers, for a build that is not a unity build" OFF)
set(CHANCERY_SANITIZE "" CACHE STRING "The value of -fsanitize=, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for the libraries that a target links.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers $<$<BOOL:${CHANCERY_WERROR}>:-Werror>)
    # A fused multiply-add would change seeded results from one processor to the next.
    add_compile_options(-ffp-contract=off)
    find_program(MOLD_PROGRAM mold)
    if(MOLD_PROGRAM AND LINUX)
        add_link_options(-fuse-ld=mold LINKER:--as-needed)
    endif()
    if(CHANCERY_SANITIZE)
        add_compile_options(-fsanitize=${CHANCERY_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
        add_compile_definitions(_GLIBCXX_ASSERTIONS)
        add_link_options(-fsanitize=${CHANCERY_SANITIZE})
    endif()
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(MINGW)
    # A unity source has more sections than a usual object file holds. The limits on nesting count on Linux's stack.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    add_link_options(LINKER:--stack,8388608)
    # g++ would count on which registers its own copy of an inline function leaves alone; the linker may keep another.
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-ipa-ra>)
endif()

function(chancery_precompile kind module)
    file(CONFIGURE OUTPUT pch_${kind}.cpp CONTENT "")
    add_library(pch_${kind} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/pch_${kind}.cpp)
    set_target_properties(pch_${kind} PROPERTIES AUTOMOC OFF)
    target_link_libraries(pch_${kind} PRIVATE ${module})
    target_precompile_headers(pch_${kind} PRIVATE ${ARGN})
endfunction()

if(CHANCERY_PCH)
    # Only what nearly every file includes anyway: anything more would hide a missing include.
    chancery_precompile(core Qt6::Core <QCoreApplication>)
    chancery_precompile(widgets Qt6::Widgets <QCoreApplication> <QWidget>)
endif()

function(chancery_use_precompiled target kind)
    if(CHANCERY_PCH AND kind)
        target_precompile_headers(${target} REUSE_FROM pch_${kind})
    endif()
endfunction()

# chancery_library(NAME [PCH core|widgets] SOURCES … [PUBLIC …] [PRIVATE …])
function(chancery_library name)
    cmake_parse_arguments(arg "" "PCH" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    chancery_use_precompiled(${name} "${arg_PCH}")
endfunction()

# Adds STEMPosix.cpp or STEMWindows.cpp. The macros of windows.h are kept out of the unity source.
function(chancery_platform_source target stem)
    if(WIN32)
        target_sources(${target} PRIVATE ${stem}Windows.cpp)
        set_source_files_properties(${stem}Windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    else()
        target_sources(${target} PRIVATE ${stem}Posix.cpp)
    endif()
endfunction()

# A library for qt_add_resources to fill.
function(chancery_resource_library name)
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_link_libraries(${name} PUBLIC Qt6::Core)
endfunction()
