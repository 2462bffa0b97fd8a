add_library(ticproof_polygons STATIC
    placement.c polygons.c sprites.c strip.c surfaces.c texels.c walls.c)
target_link_libraries(ticproof_polygons PUBLIC ticproof_base m)

# The x87 keeps extra bits, so its results would differ from those of every other CPU.
include(CheckSymbolExists)
check_symbol_exists(__i386__ "" TARGET_IS_I386)
if(TARGET_IS_I386)
    target_compile_options(ticproof_polygons PUBLIC -msse2 -mfpmath=sse)
endif()

ticproof_unit_test(polygons_test.c ticproof_polygons)
ticproof_unit_test(strip_test.c ticproof_polygons)
