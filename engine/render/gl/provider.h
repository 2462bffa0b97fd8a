/* What the two ways to get a context have in common. */
#ifndef RENDER_GL_PROVIDER_H
#define RENDER_GL_PROVIDER_H

#include "render/gl/context.h"

enum { NEEDED_MAJOR = 3, NEEDED_MINOR = 3 };

typedef void any_function(void);

typedef struct provider {
    const char *way;
    const char *library, *finder; /* the shared library, and its function that finds the others */
    bool (*create)(gl_context *context);
    bool (*make_current)(gl_context *context, bool current);
    void (*destroy)(gl_context *context);
} provider;

struct gl_context {
    const gl_device *device;
    const provider *provider;
    any_function *(*find)(const char *name);
    void *display, *handle;
    any_function *make_current;
    uint32_t pixel; /* OSMesa wants a buffer of its own, though frames go to a framebuffer object */
};

extern const provider osmesa_provider, egl_provider;

#endif
