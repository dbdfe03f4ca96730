chancery_test(test_core_bingo
    SOURCES TestChecks.cpp TestFairness.cpp TestFormats.cpp TestGenerators.cpp TestOtherLists.cpp TestScripts.cpp
            TestUpdate.cpp
    LIBRARIES core_bingo)
chancery_conformance(bingo)
chancery_cases(bingo-files)
chancery_cases(bingo-fair)
target_compile_definitions(test_core_bingo PRIVATE SCRIPT_HOST="$<TARGET_FILE:chancery-script>")
