target_sources(ticproof_engine PRIVATE
    canvas.c finale.c frame.c host.c intermission.c module.c renderer.c status_bar.c test_card.c)

if(BUILD_TESTING)
    add_subdirectory(testing)
endif()
ticproof_unit_test(renderer_test.c ticproof_stage)
ticproof_unit_test(screens_test.c ticproof_stage)
ticproof_unit_test(replay_test.c ticproof_theatre)
if(BUILD_TESTING)
    add_dependencies(refresh_replay_test renderer_classic renderer_mappers)
endif()
