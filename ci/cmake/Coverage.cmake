# The target `coverage` plays the bundled demos, and fails if they reach too little of the
# simulation: the rules of a level, and those of the flow between levels.
option(TICPROOF_COVERAGE "Measure the simulation's coverage" OFF)
if(TICPROOF_COVERAGE)
    find_program(GCOVR gcovr NO_CACHE REQUIRED)
    execute_process(COMMAND ${GCOVR} --version OUTPUT_VARIABLE gcovr_banner)
    string(REGEX MATCH "[0-9.]+" gcovr_version "${gcovr_banner}")
    if(gcovr_version VERSION_LESS 8)
        message(FATAL_ERROR "Reading GCC 16's counts needs gcovr 8, but ${GCOVR} is ${gcovr_version}. "
                "conda-forge has a newer one.")
    endif()
    set(flow_files face.c finale.c flow.c intermission.c maps.c world_map.c)
    list(TRANSFORM flow_files PREPEND ${PROJECT_SOURCE_DIR}/engine/game/)
    set(counted -O0 --coverage -fprofile-update=atomic)
    target_compile_options(ticproof_sim PRIVATE ${counted})
    set_source_files_properties(${flow_files} TARGET_DIRECTORY ticproof_engine
                                PROPERTIES COMPILE_OPTIONS "${counted}")
    target_link_options(ticproof_engine INTERFACE --coverage)
    list(TRANSFORM flow_files PREPEND --filter= OUTPUT_VARIABLE flow_filters)
    add_custom_target(coverage USES_TERMINAL
        COMMAND find ${PROJECT_BINARY_DIR} -name *.gcda -delete
        COMMAND ticproof check ${PROJECT_SOURCE_DIR}/demos/ticproof.toml
        COMMAND ${GCOVR} --root ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/engine
                --filter=${PROJECT_SOURCE_DIR}/engine/sim/ ${flow_filters}
                --print-summary --fail-under-line 95 --fail-under-branch 90
        VERBATIM)
endif()
