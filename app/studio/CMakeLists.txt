chancery_library(studio_tools PCH widgets
    SOURCES Tools.cpp
    PUBLIC ui_shell
    PRIVATE
        ui_rooms
        ui_bingo
        ui_encounters
        ui_dice
        ui_worlds
        app_stock
)

add_executable(chancery WIN32 main.cpp)
chancery_platform_source(chancery Termination)
target_link_libraries(chancery PRIVATE studio_tools)
target_compile_definitions(chancery PRIVATE CHANCERY_VERSION="${PROJECT_VERSION}")
