add_subdirectory(benchmark)
add_subdirectory(testgame)
add_subdirectory(zone_benchmark)
