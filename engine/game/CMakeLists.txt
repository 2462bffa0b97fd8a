target_sources(ticproof_engine PRIVATE
    demo.c describe.c face.c finale.c flow.c game.c intermission.c maps.c record_game.c
    record_players.c record_things.c record_world.c state.c world_map.c)
