target_sources(ticproof_harness PRIVATE
    compare.c explain.c folder.c golden.c overview.c parse.c pictures.c print.c record.c sketch.c
    trial.c)

ticproof_unit_test(sketch_test.c ticproof_harness)
