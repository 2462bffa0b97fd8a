add_executable(random_case main.c map.c patch.c)
target_link_libraries(random_case PRIVATE tools_common)
