set(header_users misuse.c zone.c zone_check.c)
target_sources(ticproof_engine PRIVATE hunk.c watch.c ${header_users})

# Block headers stay poisoned, as red zones, so the code that keeps them must not be checked.
set_source_files_properties(${header_users} TARGET_DIRECTORY ticproof_engine
                            PROPERTIES COMPILE_OPTIONS -fno-sanitize=address)

ticproof_unit_test(zone_test.c)
ticproof_unit_test(exhaustion_test.c ticproof_bench)
if(BUILD_TESTING)
    add_dependencies(memory_exhaustion_test renderer_classic renderer_mappers)
endif()
