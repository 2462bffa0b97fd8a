add_subdirectory(testgame)
