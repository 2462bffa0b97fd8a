target_sources(ticproof_harness PRIVATE measure.c print.c)
