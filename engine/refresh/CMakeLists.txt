target_sources(ticproof_engine PRIVATE
    canvas.c draw_game.c finale.c frame.c host.c intermission.c module.c renderer.c status_bar.c)
