target_sources(ticproof_engine PRIVATE directory.c merge.c name_index.c sprite_views.c wad.c)

add_library(ticproof_drafts STATIC EXCLUDE_FROM_ALL
    testing/draft.c testing/sample.c testing/whole_file.c)
target_link_libraries(ticproof_drafts PUBLIC ticproof_engine)

if(BUILD_TESTING)
    add_library(ticproof_bench STATIC testing/bench.c)
    target_link_libraries(ticproof_bench PUBLIC ticproof_drafts PkgConfig::CMOCKA)
endif()

ticproof_unit_test(wad_test.c ticproof_bench)
