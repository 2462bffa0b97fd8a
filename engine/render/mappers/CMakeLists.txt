add_library(ticproof_mappers OBJECT
    card.c locate.c mappers.c overlay.c paint.c raster.c span_buffer.c textures.c triangle.c)
target_link_libraries(ticproof_mappers PUBLIC ticproof_options ticproof_polygons)
# Lets the compiler make vectors of comparisons. It changes no result.
target_compile_options(ticproof_mappers PRIVATE -fno-trapping-math)
ticproof_renderer(mappers ticproof_mappers)

if(BUILD_TESTING)
    add_library(mappers_easel STATIC testing/easel.c)
    target_link_libraries(mappers_easel PUBLIC ticproof_mappers PkgConfig::CMOCKA)
endif()
ticproof_unit_test(coverage_test.c mappers_easel)
ticproof_unit_test(model_test.c mappers_easel)
