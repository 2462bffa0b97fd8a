target_sources(ticproof_harness PRIVATE
    changes.c child.c comparison.c foreign.c side.c thing_names.c trace_text.c)
