add_subdirectory(render)
add_subdirectory(common)
add_subdirectory(shell)

add_subdirectory(rooms)
add_subdirectory(bingo)
add_subdirectory(encounters)
add_subdirectory(dice)
add_subdirectory(worlds)
