target_sources(ticproof_harness PRIVATE
    account.c changes.c child.c comparison.c draws.c foreign.c side.c thing_names.c trace_text.c)
