add_library(ticproof_classic OBJECT
    caches.c figures.c kernels_portable.c layers.c lens.c masked.c mixing.c module.c planes.c
    scratch.c screen.c strips.c tree.c walls.c)
target_link_libraries(ticproof_classic PUBLIC ticproof_base ticproof_options)

get_target_property(base_definitions ticproof_base INTERFACE_COMPILE_DEFINITIONS)
if(TICPROOF_X86_64 IN_LIST base_definitions)
    target_sources(ticproof_classic PRIVATE kernels_avx2.c kernels_avx512.c)
endif()

ticproof_renderer(classic ticproof_classic)

ticproof_unit_test(coverage_test.c)
ticproof_unit_test(kernels_test.c ticproof_classic)
ticproof_unit_test(classic_test.c ticproof_stage)
if(BUILD_TESTING)
    add_dependencies(classic_classic_test renderer_classic)
endif()
