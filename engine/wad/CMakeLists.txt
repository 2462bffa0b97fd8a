target_sources(ticproof_engine PRIVATE directory.c merge.c name_index.c sprite_views.c wad.c)
