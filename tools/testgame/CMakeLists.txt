add_executable(testgame
    main.c
    art/figure.c art/image.c art/models.c art/palette.c art/patterns.c art/screens.c art/sprites.c
    art/status_bar.c art/textures.c
    maps/lumps.c maps/outline.c maps/plan.c
    pilot/recorder.c pilot/senses.c pilot/steering.c
    scenes/corners.c
    scenes/fixtures.c scenes/galleries.c scenes/items.c scenes/machinery.c scenes/monsters.c
    scenes/oddities.c scenes/overflows.c scenes/playground.c scenes/progress.c scenes/showcase.c)
target_include_directories(testgame PRIVATE .)
target_link_libraries(testgame PRIVATE tools_common)
# Rows of its tables leave out the fields that are zero.
target_compile_options(testgame PRIVATE -Wno-missing-field-initializers)

set(demos ${PROJECT_SOURCE_DIR}/demos)
add_custom_target(regenerate_testgame
    COMMAND testgame write wads ${demos}
    COMMAND testgame write demos ${demos})

if(BUILD_TESTING)
    add_test(NAME testgame.wads COMMAND testgame check wads ${demos})
    add_test(NAME testgame.demos COMMAND testgame check demos ${demos})
    set_tests_properties(testgame.wads testgame.demos PROPERTIES LABELS testgame)
endif()
