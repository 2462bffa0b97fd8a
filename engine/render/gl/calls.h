/* The one table through which OpenGL is called. Nothing here links against Mesa. */
#ifndef RENDER_GL_CALLS_H
#define RENDER_GL_CALLS_H

#include "base/error.h"
#include "ticproof/refresh.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

/* clang-format off */
#define EACH_GL_CALL(X) \
    X(ActiveTexture) X(AttachShader) X(BindBuffer) X(BindFramebuffer) X(BindRenderbuffer) \
    X(BindTexture) X(BindVertexArray) X(BufferData) X(CheckFramebufferStatus) X(Clear) \
    X(ClearColor) X(CompileShader) X(CopyTexSubImage2D) X(CreateProgram) X(CreateShader) \
    X(DeleteShader) X(DeleteTextures) X(DrawElements) X(EnableVertexAttribArray) \
    X(FramebufferRenderbuffer) X(GenBuffers) X(GenFramebuffers) X(GenRenderbuffers) X(GenTextures) \
    X(GenVertexArrays) X(GetError) X(GetProgramInfoLog) X(GetProgramiv) X(GetUniformLocation) \
    X(LinkProgram) X(PixelStorei) X(ReadPixels) X(RenderbufferStorage) X(ShaderSource) \
    X(TexBuffer) X(TexImage2D) X(TexParameteri) X(Uniform1i) X(UseProgram) \
    X(VertexAttribIPointer) X(Viewport)
/* clang-format on */

typedef struct gl_calls {
#define DECLARE_CALL(name) typeof(gl##name) *(name);
    EACH_GL_CALL(DECLARE_CALL)
#undef DECLARE_CALL
} gl_calls;

/* What every part of the renderer works with: the engine on one side, and OpenGL on the other. */
typedef struct gl_device {
    const tp_refresh_imports *engine;
    tp_host *host;
    gl_calls calls;
    bool logging;
} gl_device;

static inline const gl_calls *gl_log(const gl_device *device, const char *call) {
    if (device->logging)
        device->engine->report(device->host, "gl-call", call);
    return &device->calls;
}

/* GL(device, Clear(mask)) calls glClear(mask). */
#define GL(device, call) (gl_log(device, "gl" #call)->call)

/* OpenGL takes an offset into a buffer as a pointer. */
static inline const void *in_buffer(size_t offset) {
    return (const void *)offset; /* NOLINT(performance-no-int-to-ptr) */
}

void gl_fail(const gl_device *device, tp_status status, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
