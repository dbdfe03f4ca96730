chancery_library(cli_common PCH core
    SOURCES Dispatch.cpp Invocation.cpp ReadChoices.cpp TextTable.cpp
    PUBLIC core_sheets
    PRIVATE ICU::uc)
target_compile_definitions(cli_common PRIVATE CHANCERY_VERSION="${PROJECT_VERSION}")

add_subdirectory(rooms)
add_subdirectory(bingo)
add_subdirectory(encounters)
add_subdirectory(dice)
add_subdirectory(worlds)

add_executable(chancery-cli main.cpp)
chancery_platform_source(chancery-cli Terminal)
target_link_libraries(chancery-cli PRIVATE Qt6::Gui
    cli_rooms
    cli_bingo
    cli_encounters
    cli_dice
    cli_worlds
    app_stock
)
