# Only Mesa's headers are needed here: its libraries are loaded at run time.
include(CheckIncludeFiles)
check_include_files("GL/glcorearb.h;EGL/egl.h" HAVE_GL_HEADERS)
if(NOT HAVE_GL_HEADERS)
    message(WARNING "The gl renderer is left out: the OpenGL and EGL headers are missing.")
    return()
endif()

add_library(ticproof_gl OBJECT
    context.c draw_list.c egl.c gl.c osmesa.c overlay.c programs.c textures.c)
target_link_libraries(ticproof_gl PUBLIC ticproof_options ticproof_polygons ${CMAKE_DL_LIBS})
ticproof_renderer(gl ticproof_gl)

ticproof_unit_test(gl_test.c ticproof_stage)
if(BUILD_TESTING)
    add_dependencies(gl_gl_test renderer_gl)
    add_dependencies(refresh_replay_test renderer_gl)
    target_compile_definitions(refresh_replay_test PRIVATE HAVE_GL)
    add_test(NAME unit.gl.left_out
             COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} -B left-out -DHAVE_GL_HEADERS=OFF)
    set_tests_properties(unit.gl.left_out PROPERTIES LABELS unit)
endif()
