# ticproof_renderer(NAME LIBRARY) makes renderers/NAME.so out of an object library.
function(ticproof_renderer name library)
    add_library(renderer_${name} MODULE)
    target_link_libraries(renderer_${name} PRIVATE ${library})
    set_target_properties(renderer_${name} PROPERTIES
        PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/renderers)
endfunction()

add_library(ticproof_options STATIC options.c)
target_link_libraries(ticproof_options PUBLIC ticproof_base)

foreach(folder classic polygons mappers gl)
    add_subdirectory(${folder})
endforeach()
