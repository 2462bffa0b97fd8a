target_sources(ticproof PRIVATE minimise.c soak.c trial.c)

if(BUILD_TESTING)
    set(example ${PROJECT_SOURCE_DIR}/docs/example_renderer.c)
    add_library(faulty_renderer MODULE faulty_renderer.c ${example})
    set_source_files_properties(${example} PROPERTIES
                                COMPILE_DEFINITIONS tp_refresh_entry=example_entry)
    set_target_properties(faulty_renderer PROPERTIES PREFIX "")
    target_include_directories(faulty_renderer PRIVATE ${PROJECT_SOURCE_DIR}/engine/include)
endif()
