target_sources(ticproof_engine PRIVATE blockmap.c blockmap_builder.c inflate.c level.c lines.c
               loader.c locator.c map_lumps.c node_formats.c sector_lines.c surfaces.c tree.c)

ticproof_unit_test(level_test.c ticproof_bench)
ticproof_unit_test(locator_test.c ticproof_bench)
