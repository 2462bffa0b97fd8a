# Each target is built as fuzz/fuzz_<name>. Without an engine it only replays files.
set(TICPROOF_FUZZ_ENGINE "" CACHE STRING "What links a fuzzing engine, such as -fsanitize=fuzzer")

if(NOT BUILD_TESTING AND NOT TICPROOF_FUZZ_ENGINE)
    return()
endif()

add_library(fuzz_support OBJECT support/fuzz.c support/play.c support/wads.c)
target_include_directories(fuzz_support PUBLIC .)
target_link_libraries(fuzz_support PUBLIC ticproof_drafts)

add_library(fuzz_wad_mutator OBJECT support/wad_mutator.c)
add_library(fuzz_replayer OBJECT support/replay.c)
target_link_libraries(fuzz_wad_mutator PRIVATE fuzz_support)
target_link_libraries(fuzz_replayer PRIVATE fuzz_support)

add_custom_target(fuzzers)

# ticproof_fuzzer(NAME [WAD]): WAD gives it the mutator that knows that format.
function(ticproof_fuzzer name)
    set(target fuzz_${name})
    add_executable(${target} targets/${name}.c)
    add_dependencies(fuzzers ${target})
    target_link_libraries(${target} PRIVATE fuzz_support)
    if(NOT TICPROOF_FUZZ_ENGINE)
        target_link_libraries(${target} PRIVATE fuzz_replayer)
    elseif("WAD" IN_LIST ARGN)
        target_link_libraries(${target} PRIVATE fuzz_wad_mutator ${TICPROOF_FUZZ_ENGINE})
    else()
        target_link_libraries(${target} PRIVATE ${TICPROOF_FUZZ_ENGINE})
    endif()

    file(GLOB inputs CONFIGURE_DEPENDS seeds/${name}/* findings/${name}/*)
    add_test(NAME fuzz.${name} COMMAND ${target} ${inputs})
    set_tests_properties(fuzz.${name} PROPERTIES LABELS fuzz)
endfunction()

ticproof_fuzzer(arguments)
ticproof_fuzzer(dehacked)
ticproof_fuzzer(demo)
ticproof_fuzzer(golden)
ticproof_fuzzer(graphics WAD)
ticproof_fuzzer(map WAD)
ticproof_fuzzer(pipeline WAD)
ticproof_fuzzer(trace)
ticproof_fuzzer(wad WAD)
ticproof_fuzzer(zone)

foreach(name arguments golden trace)
    target_link_libraries(fuzz_${name} PRIVATE ticproof_harness)
endforeach()
target_sources(fuzz_zone PRIVATE support/zone_mistakes.c)

# The targets look beside themselves for these, so that the folder can be copied elsewhere.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/demos/testgame.wad ${CMAKE_CURRENT_BINARY_DIR}/testgame.wad
     SYMBOLIC)
foreach(name classic mappers)
    file(CREATE_LINK ../renderers/${name}.so ${CMAKE_CURRENT_BINARY_DIR}/${name}.so SYMBOLIC)
    add_dependencies(fuzz_pipeline renderer_${name})
endforeach()

# The modules call the engine's coverage hooks.
set_target_properties(fuzz_pipeline PROPERTIES ENABLE_EXPORTS ON)

# Watching comparisons helps to get past a parser. In play and drawing it only costs time.
if(TICPROOF_FUZZ_ENGINE AND CMAKE_C_COMPILER_ID MATCHES Clang)
    set_property(TARGET ticproof_sim ticproof_classic ticproof_polygons ticproof_mappers
                 APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize-coverage=trace-cmp)
endif()
