/* An OpenGL 3.3 context with no window, from OSMesa or from EGL's software device. */
#ifndef RENDER_GL_CONTEXT_H
#define RENDER_GL_CONTEXT_H

#include "render/gl/calls.h"

typedef struct gl_context gl_context;

/* `way` is "osmesa", "egl", or nullptr for OSMesa if it is installed and else EGL. It fills in the
 * device's calls, or fails. */
gl_context *context_create(gl_device *device, const char *way);
void context_destroy(gl_context *self);

/* GL calls go between these two, since the next frame may be another thread's. */
bool context_enter(gl_context *self);
void context_leave(gl_context *self);

#endif
