# The target `coverage` plays the bundled demos, and fails if they reach too little of the rules.
option(TICPROOF_COVERAGE "Measure the simulation's coverage" OFF)
if(TICPROOF_COVERAGE)
    find_program(GCOVR gcovr REQUIRED)
    set_property(TARGET ticproof_sim ticproof_engine APPEND PROPERTY COMPILE_OPTIONS
                 --coverage -fprofile-update=atomic)
    target_link_options(ticproof_engine INTERFACE --coverage)
    add_custom_target(coverage USES_TERMINAL
        COMMAND find ${PROJECT_BINARY_DIR} -name *.gcda -delete
        COMMAND ticproof check ${PROJECT_SOURCE_DIR}/demos/ticproof.toml
        COMMAND ${GCOVR} --root ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/engine
                --filter ${PROJECT_SOURCE_DIR}/engine/sim/ --filter ${PROJECT_SOURCE_DIR}/engine/game/
                --print-summary --fail-under-line 95 --fail-under-branch 90
        VERBATIM)
endif()
