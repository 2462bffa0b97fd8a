# What the engine and the renderer modules both use.
add_library(ticproof_base STATIC angle.c angle_tables.c error.c hash.c)
target_include_directories(ticproof_base PUBLIC ../include ..)
target_link_libraries(ticproof_base PRIVATE PkgConfig::XXHASH)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    # Code for wider vectors is compiled in functions of its own and chosen at run time.
    target_compile_definitions(ticproof_base PUBLIC TICPROOF_X86_64)
    foreach(extension avx2 avx512f)
        add_library(hash_${extension} OBJECT hash_vector.c)
        target_compile_options(hash_${extension} PRIVATE -m${extension})
        target_compile_definitions(hash_${extension} PRIVATE HASH_VECTOR=hash_${extension})
        target_link_libraries(hash_${extension} PRIVATE PkgConfig::XXHASH)
        target_sources(ticproof_base PRIVATE $<TARGET_OBJECTS:hash_${extension}>)
    endforeach()
endif()

ticproof_unit_test(base_test.c PkgConfig::XXHASH)
