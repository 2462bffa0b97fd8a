add_library(no_window MODULE EXCLUDE_FROM_ALL no_window.c)
target_compile_definitions(no_window PRIVATE _GNU_SOURCE)
target_link_libraries(no_window PRIVATE ${CMAKE_DL_LIBS})

add_executable(stopwatch EXCLUDE_FROM_ALL stopwatch.c)
target_compile_definitions(stopwatch PRIVATE _GNU_SOURCE)
target_include_directories(stopwatch PRIVATE ${PROJECT_SOURCE_DIR}/harness)

add_executable(snapshot_timer EXCLUDE_FROM_ALL snapshot.c)
target_link_libraries(snapshot_timer PRIVATE ticproof_harness)
