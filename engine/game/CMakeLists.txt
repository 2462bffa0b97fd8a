target_sources(ticproof_engine PRIVATE
    camera.c demo.c describe.c face.c finale.c flow.c game.c intermission.c invariants.c maps.c
    record_game.c record_players.c record_things.c record_world.c snapshot.c state.c survey.c
    usage.c work.c world_map.c)

if(BUILD_TESTING)
    add_library(ticproof_theatre STATIC testing/theatre.c)
    target_link_libraries(ticproof_theatre PUBLIC ticproof_bench)
    target_compile_definitions(ticproof_theatre PRIVATE DEMOS_DIR="${PROJECT_SOURCE_DIR}/demos")
endif()

ticproof_unit_test(demo_test.c ticproof_bench)
ticproof_unit_test(determinism_test.c ticproof_theatre)
ticproof_unit_test(game_test.c ticproof_theatre)
ticproof_unit_test(invariants_test.c ticproof_theatre)
