add_subdirectory(common)
add_subdirectory(random)
add_subdirectory(sheets)

add_subdirectory(bingo)
add_subdirectory(dice)
add_subdirectory(encounters)
add_subdirectory(rooms)
add_subdirectory(worlds)
