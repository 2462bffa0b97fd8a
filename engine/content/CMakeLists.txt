target_sources(ticproof_engine PRIVATE definitions.c frame_table.c thing_table.c)
add_subdirectory(graphics)
