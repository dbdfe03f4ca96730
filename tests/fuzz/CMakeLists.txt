chancery_library(fuzz_targets PCH core
    SOURCES FuzzTargets.cpp ImportTargets.cpp
    PUBLIC core_common
    PRIVATE core_bingo core_dice core_encounters core_rooms core_worlds test_workbooks)

chancery_test(test_fuzz_inputs SOURCES TestKeptInputs.cpp LIBRARIES fuzz_targets)

if(CHANCERY_SANITIZE MATCHES "fuzzer")
    add_executable(chancery-fuzz FuzzMain.cpp)
    target_link_libraries(chancery-fuzz PRIVATE fuzz_targets)
    target_link_options(chancery-fuzz PRIVATE -fsanitize=fuzzer)
endif()
