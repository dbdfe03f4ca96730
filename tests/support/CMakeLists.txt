chancery_library(test_support PCH core
    SOURCES CliRun.cpp TestFiles.cpp TestMain.cpp
    PUBLIC cli_common Qt6::Test)
target_compile_definitions(test_support PRIVATE
    CHANCERY_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CHANCERY_REFERENCE_DIR="${CHANCERY_REFERENCE_DIR}")
target_link_libraries(test_support PRIVATE Qt6::Widgets)

chancery_library(test_gui PCH widgets
    SOURCES ListDocument.cpp ModelWatch.cpp ScriptedDialogs.cpp Studio.cpp
    PUBLIC test_support ui_shell)

chancery_library(benchmark_support PCH core
    SOURCES Benchmark.cpp
    PUBLIC cli_common)
target_compile_definitions(benchmark_support PRIVATE
    CHANCERY_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" CHANCERY_REFERENCE_DIR="${CHANCERY_REFERENCE_DIR}")
