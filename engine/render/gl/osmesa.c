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

/* OSMesa never frees the few bytes that describe a context's buffer, or its list of them. These
 * two exist only under LeakSanitizer. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
[[gnu::weak]] void __lsan_disable(void);
[[gnu::weak]] void __lsan_enable(void);
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void excuse_leaks(bool excused) {
    if (__lsan_disable && __lsan_enable)
        (excused ? __lsan_disable : __lsan_enable)();
}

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
    if (!create_context || !self->make_current)
        return false;
    excuse_leaks(true);
    self->handle = create_context(attributes[0], nullptr);
    excuse_leaks(false);
    return self->handle != nullptr;
}

static bool make_current(gl_context *self, bool current) {
    current_call *call = (current_call *)self->make_current;
    if (!current)
        return call(nullptr, nullptr, GL_UNSIGNED_BYTE, 0, 0);
    excuse_leaks(true);
    bool made = call(self->handle, &self->pixel, GL_UNSIGNED_BYTE, 1, 1);
    excuse_leaks(false);
    return made;
}

static void destroy(gl_context *self) {
    ((destroy_call *)self->find("OSMesaDestroyContext"))(self->handle);
}

const provider osmesa_provider = {
    "osmesa", "libOSMesa.so.8", "OSMesaGetProcAddress", create, make_current, destroy,
};
