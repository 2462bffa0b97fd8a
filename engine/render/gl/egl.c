/* Surfaceless EGL on Mesa's software device, so that a machine's GPU makes no difference. */
#include "render/gl/provider.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <string.h>

#define FIND(context, name) ((typeof(name) *)(context)->find(#name))

enum { MAX_DEVICES = 64 };

static EGLDisplay open_software_display(const gl_context *self) {
    PFNEGLQUERYDEVICESEXTPROC list = (PFNEGLQUERYDEVICESEXTPROC)self->find("eglQueryDevicesEXT");
    PFNEGLQUERYDEVICESTRINGEXTPROC describe =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)self->find("eglQueryDeviceStringEXT");
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    if (!list || !describe || !list(MAX_DEVICES, devices, &count))
        return EGL_NO_DISPLAY;
    for (EGLint i = 0; i < count; i++) {
        const char *extensions = describe(devices[i], EGL_EXTENSIONS);
        if (extensions && strstr(extensions, "EGL_MESA_device_software"))
            return FIND(self, eglGetPlatformDisplay)(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr);
    }
    return EGL_NO_DISPLAY;
}

/* The display is never terminated, because every instance in the process shares it. */
static bool create(gl_context *self) {
    static const EGLint attributes[][2] = {
        {EGL_CONTEXT_MAJOR_VERSION, NEEDED_MAJOR},
        {EGL_CONTEXT_MINOR_VERSION, NEEDED_MINOR},
        {EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT},
        {EGL_NONE, EGL_NONE},
    };
    self->display = open_software_display(self);
    self->make_current = self->find("eglMakeCurrent");
    if (self->display != EGL_NO_DISPLAY &&
        FIND(self, eglInitialize)(self->display, nullptr, nullptr) &&
        FIND(self, eglBindAPI)(EGL_OPENGL_API))
        self->handle = FIND(self, eglCreateContext)(self->display, EGL_NO_CONFIG_KHR,
                                                    EGL_NO_CONTEXT, attributes[0]);
    return self->handle != EGL_NO_CONTEXT;
}

static bool make_current(gl_context *self, bool current) {
    return ((PFNEGLMAKECURRENTPROC)self->make_current)(
        self->display, EGL_NO_SURFACE, EGL_NO_SURFACE, current ? self->handle : EGL_NO_CONTEXT);
}

static void destroy(gl_context *self) {
    FIND(self, eglDestroyContext)(self->display, self->handle);
}

const provider egl_provider = {
    "egl", "libEGL.so.1", "eglGetProcAddress", create, make_current, destroy,
};
