target_sources(ticproof_engine PRIVATE dehacked.c fields.c reader.c)
ticproof_unit_test(dehacked_test.c ticproof_bench)
