#include "base/fixed.h"
#include "render/gl/provider.h"

#include <dlfcn.h>
#include <string.h>

void gl_fail(const gl_device *device, tp_status status, const char *format, ...) {
    tp_error error;
    va_list values;
    va_start(values, format);
    error_set_list(&error, status, format, values);
    va_end(values);
    error_prefix(&error, "gl");
    device->engine->fail(device->host, status, error.message);
}

/* Mesa is never unloaded: its threads outlive every context. */
static bool load_library(gl_context *self, const provider *from) {
    void *library = dlopen(from->library, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    if (!library)
        return false;
    void *finder = dlsym(library, from->finder);
    memcpy(&self->find, &finder, sizeof self->find);
    self->provider = from;
    dlclose(library);
    return finder != nullptr;
}

static bool choose_provider(gl_context *self, const char *way) {
    const provider *const providers[] = {&osmesa_provider, &egl_provider};
    const provider *tried = nullptr;
    for (size_t i = 0; i < COUNT_OF(providers); i++)
        if (!way || strcmp(way, providers[i]->way) == 0) {
            tried = providers[i];
            if (load_library(self, tried))
                return true;
        }
    if (tried)
        gl_fail(self->device, TP_BAD_INPUT, "Mesa is missing: cannot load %s",
                way ? tried->library : "either OSMesa or EGL");
    else
        gl_fail(self->device, TP_BAD_INPUT, "context must be osmesa or egl, not \"%s\"", way);
    return false;
}

static bool find_calls(const gl_context *self, gl_device *device) {
#define CALL_NAME(name) "gl" #name,
    const char *const names[] = {EACH_GL_CALL(CALL_NAME)};
#undef CALL_NAME
    any_function *found[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        found[i] = self->find(names[i]);
        if (!found[i]) {
            gl_fail(device, TP_BAD_INPUT, "%s has no %s", self->provider->library, names[i]);
            return false;
        }
    }
    any_function **next = found;
#define TAKE_CALL(name) device->calls.name = (typeof(device->calls.name))*next++;
    EACH_GL_CALL(TAKE_CALL)
#undef TAKE_CALL
    return true;
}

gl_context *context_create(gl_device *device, const char *way) {
    gl_context *self = device->engine->allocate(device->host, sizeof *self, TP_TAG_STATIC, nullptr);
    if (!self)
        return nullptr;
    self->device = device;
    if (!choose_provider(self, way) || !find_calls(self, device))
        return nullptr;
    if (self->provider->create(self))
        return self;
    gl_fail(device, TP_BAD_INPUT, "%s gives no OpenGL %d.%d context in software",
            self->provider->library, NEEDED_MAJOR, NEEDED_MINOR);
    return nullptr;
}

void context_destroy(gl_context *self) {
    self->provider->destroy(self);
}

bool context_enter(gl_context *self) {
    if (self->provider->make_current(self, true))
        return true;
    gl_fail(self->device, TP_INTERNAL_FAULT, "the context cannot be made current");
    return false;
}

void context_leave(gl_context *self) {
    self->provider->make_current(self, false);
}
