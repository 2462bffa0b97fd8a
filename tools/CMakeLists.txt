add_subdirectory(benchmark)
add_subdirectory(testgame)
