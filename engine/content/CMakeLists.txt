target_sources(ticproof_engine PRIVATE
    content.c definitions.c frame_table.c map_list.c map_names.c texts.c thing_table.c)
add_subdirectory(dehacked)
add_subdirectory(graphics)

ticproof_unit_test(content_test.c ticproof_bench)
