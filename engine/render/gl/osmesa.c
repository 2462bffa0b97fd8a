/* OSMesa's few declarations are repeated here, since systems with a newer Mesa lack its header. */
#include "render/gl/provider.h"

enum {
    OSMESA_FORMAT = 0x22,
    OSMESA_DEPTH_BITS = 0x30,
    OSMESA_PROFILE = 0x33,
    OSMESA_CORE_PROFILE = 0x34,
    OSMESA_CONTEXT_MAJOR_VERSION = 0x36,
    OSMESA_CONTEXT_MINOR_VERSION = 0x37,
};

typedef void *create_call(const int *attributes, void *shared);
typedef GLboolean current_call(void *context, void *buffer, GLenum type, GLsizei width,
                               GLsizei height);
typedef void destroy_call(void *context);

static bool create(gl_context *self) {
    static const int attributes[][2] = {
        {OSMESA_FORMAT, GL_RGBA},
        {OSMESA_DEPTH_BITS, 0},
        {OSMESA_PROFILE, OSMESA_CORE_PROFILE},
        {OSMESA_CONTEXT_MAJOR_VERSION, NEEDED_MAJOR},
        {OSMESA_CONTEXT_MINOR_VERSION, NEEDED_MINOR},
        {0, 0},
    };
    create_call *create_context = (create_call *)self->find("OSMesaCreateContextAttribs");
    self->make_current = self->find("OSMesaMakeCurrent");
    if (create_context && self->make_current)
        self->handle = create_context(attributes[0], NULL);
    return self->handle != NULL;
}

static bool make_current(gl_context *self, bool current) {
    current_call *call = (current_call *)self->make_current;
    return current ? call(self->handle, &self->pixel, GL_UNSIGNED_BYTE, 1, 1)
                   : call(NULL, NULL, GL_UNSIGNED_BYTE, 0, 0);
}

static void destroy(gl_context *self) {
    ((destroy_call *)self->find("OSMesaDestroyContext"))(self->handle);
}

const provider osmesa_provider = {
    "osmesa", "libOSMesa.so.8", "OSMesaGetProcAddress", create, make_current, destroy,
};
