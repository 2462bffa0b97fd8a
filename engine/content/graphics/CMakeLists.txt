target_sources(ticproof_engine PRIVATE
    graphics.c patch.c picture.c sequences.c sprite_list.c texture.c texture_list.c)

ticproof_unit_test(graphics_test.c ticproof_bench)
