chancery_library(ui_render
    SOURCES Colours.cpp Picture.cpp
    PUBLIC core_common Qt6::Gui
    PRIVATE Qt6::Svg)

add_subdirectory(rooms)
add_subdirectory(bingo)
add_subdirectory(encounters)
add_subdirectory(dice)
add_subdirectory(worlds)
