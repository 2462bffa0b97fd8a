add_subdirectory(base)

# Each folder adds its own sources.
add_library(ticproof_engine STATIC)
set_target_properties(ticproof_engine PROPERTIES OUTPUT_NAME ticproof)
target_link_libraries(ticproof_engine PUBLIC ticproof_base Threads::Threads ZLIB::ZLIB
                      ${CMAKE_DL_LIBS})

foreach(subject memory wad content level sim game refresh render)
    add_subdirectory(${subject})
endforeach()
