if(BUILD_TESTING)
    add_executable(small_engine small_engine.c)
    target_link_libraries(small_engine PRIVATE ticproof_harness PkgConfig::XXHASH)
    add_dependencies(small_engine renderer_classic)
    # Beside the command, where it finds the renderers and the tests find it.
    set_target_properties(small_engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
