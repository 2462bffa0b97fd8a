add_library(ticproof_polygons STATIC
    placement.c polygons.c sprites.c strip.c surfaces.c texels.c walls.c)
target_link_libraries(ticproof_polygons PUBLIC ticproof_base m)

ticproof_unit_test(polygons_test.c ticproof_polygons ticproof_drafts)
ticproof_unit_test(strip_test.c ticproof_polygons)
