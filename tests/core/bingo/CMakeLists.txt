chancery_test(test_core_bingo
    SOURCES TestChecks.cpp TestFormats.cpp TestGenerators.cpp TestOtherLists.cpp TestScripts.cpp
    LIBRARIES core_bingo)
chancery_conformance(bingo)
# All but the cases of updating a game file, which Chancery cannot do.
chancery_cases(bingo-files chat- lockout- markdown- ods plain- playbingo- range- sheet- text- xlsx)
target_compile_definitions(test_core_bingo PRIVATE SCRIPT_HOST="$<TARGET_FILE:chancery-script>")
