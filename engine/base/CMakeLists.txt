# What the engine and the renderer modules both use.
add_library(ticproof_base STATIC angle.c angle_tables.c error.c hash.c)
target_include_directories(ticproof_base PUBLIC ../include ..)
target_link_libraries(ticproof_base PRIVATE PkgConfig::XXHASH)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    # Code for wider vectors is compiled in functions of its own and chosen at run time.
    target_compile_definitions(ticproof_base PUBLIC TICPROOF_X86_64)
endif()

include(CheckLibraryExists)
check_library_exists(xxhash XXH3_64bits_dispatch "${XXHASH_LIBDIR}" HAVE_XXHASH_DISPATCH)
if(HAVE_XXHASH_DISPATCH)
    target_compile_definitions(ticproof_base PRIVATE HAVE_XXHASH_DISPATCH)
endif()

ticproof_unit_test(base_test.c)
