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

# The probe makes each mistake in turn, and Valgrind must report it.
find_program(VALGRIND valgrind)
find_file(VALGRIND_HEADER valgrind/memcheck.h)
if(BUILD_TESTING AND VALGRIND AND VALGRIND_HEADER AND NOT CMAKE_C_FLAGS MATCHES "sanitize")
    add_executable(memory_valgrind_probe valgrind_probe.c)
    target_link_libraries(memory_valgrind_probe PRIVATE ticproof_engine)
    add_test(NAME unit.memory.valgrind
             COMMAND ${VALGRIND} --quiet $<TARGET_FILE:memory_valgrind_probe>)
    set_tests_properties(unit.memory.valgrind PROPERTIES LABELS unit)
endif()
