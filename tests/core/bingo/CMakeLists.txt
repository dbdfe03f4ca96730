chancery_test(test_core_bingo
    SOURCES TestChecks.cpp TestFormats.cpp TestGenerators.cpp TestScripts.cpp
    LIBRARIES core_bingo)
chancery_conformance(bingo)
target_compile_definitions(test_core_bingo PRIVATE SCRIPT_HOST="$<TARGET_FILE:chancery-script>")
