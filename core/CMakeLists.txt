add_subdirectory(common)

add_subdirectory(bingo)
add_subdirectory(rooms)
