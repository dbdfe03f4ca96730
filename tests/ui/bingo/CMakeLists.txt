chancery_test(test_ui_bingo GUI
    SOURCES TestBingoTab.cpp
    LIBRARIES ui_bingo)
target_compile_definitions(test_ui_bingo PRIVATE SCRIPT_HOST="$<TARGET_FILE:chancery-script>")
