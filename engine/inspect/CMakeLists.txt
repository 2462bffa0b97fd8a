target_sources(ticproof_engine PRIVATE
    inspector.c reach.c specials.c texture_facts.c things.c walls.c)
