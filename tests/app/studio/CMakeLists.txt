chancery_test(test_app_studio GUI
    SOURCES Monkey.cpp TestImporting.cpp TestKeyboard.cpp TestMonkey.cpp TestWholeStudio.cpp
    LIBRARIES studio_tools ui_bingo ui_dice ui_encounters ui_rooms ui_worlds)
target_compile_definitions(test_app_studio PRIVATE STUDIO_PROGRAM="$<TARGET_FILE:chancery>")
add_dependencies(test_app_studio chancery)
