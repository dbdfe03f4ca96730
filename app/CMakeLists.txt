add_subdirectory(cli)
add_subdirectory(stock)
add_subdirectory(studio)
