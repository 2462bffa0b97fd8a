target_sources(ticproof_engine PRIVATE dehacked.c fields.c reader.c)
