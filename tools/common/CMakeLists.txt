add_library(tools_common STATIC archive.c buffer.c support.c)
target_include_directories(tools_common PUBLIC .)
target_link_libraries(tools_common PUBLIC ticproof_harness)
