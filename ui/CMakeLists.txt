add_subdirectory(render)
add_subdirectory(common)
add_subdirectory(shell)

add_subdirectory(rooms)
add_subdirectory(bingo)
