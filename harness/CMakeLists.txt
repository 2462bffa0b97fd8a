find_package(PNG REQUIRED)

# All but the commands themselves, so that tests and fuzzers can link it.
add_library(ticproof_harness STATIC
    cli/finding_kinds.c cli/option_table.c cli/options.c
    io/allocate.c io/file_hash.c io/files.c io/image.c io/output.c io/text.c
    play/arena.c play/budget.c play/cameras.c play/demo_writer.c play/findings.c play/playback.c
    play/portable_trace.c play/random_input.c play/recording.c play/session.c play/stage.c
    play/still.c
    results/expectations.c results/remarks.c results/statistics.c results/summary.c results/video.c)
target_include_directories(ticproof_harness PUBLIC .)
target_link_libraries(ticproof_harness PUBLIC ticproof_engine PRIVATE PNG::PNG)

# The command finds its renderers and its runner beside itself or, once installed, here.
set(home ${CMAKE_INSTALL_LIBDIR}/ticproof)
cmake_path(RELATIVE_PATH home BASE_DIRECTORY ${CMAKE_INSTALL_BINDIR} OUTPUT_VARIABLE relative_home)
target_compile_definitions(ticproof_harness PUBLIC _GNU_SOURCE
                           PRIVATE INSTALLED_HOME="${relative_home}")

add_executable(ticproof
    cli/command_table.c cli/main.c
    commands/case.c commands/diff.c commands/inspect.c
    commands/replay.c commands/shot.c commands/trace.c)
target_link_libraries(ticproof PRIVATE ticproof_harness)
target_compile_definitions(ticproof PRIVATE TICPROOF_VERSION="${PROJECT_VERSION}")
set_target_properties(ticproof PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
foreach(renderer classic mappers gl)
    if(TARGET renderer_${renderer})
        add_dependencies(ticproof renderer_${renderer})
    endif()
endforeach()

add_subdirectory(crosscheck)
add_subdirectory(diff)
add_subdirectory(emitter)
add_subdirectory(explore)
add_subdirectory(golden)
add_subdirectory(limits)
add_subdirectory(runner)
add_subdirectory(soak)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
