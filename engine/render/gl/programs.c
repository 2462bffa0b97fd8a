#include "render/gl/programs.h"

#include <string.h>

enum { IMAGE_UNIT, COLORMAP_UNIT, PALETTE_UNIT, BACKDROP_UNIT, SHADING_VECTORS = 4 };

static_assert(sizeof(shading) == SHADING_VECTORS * sizeof(GLint[4]), "the shaders read ivec4s");
static_assert(VIEWPORT_REACH << SUBPIXEL_BITS == 1048576 && SUBTEXEL_BITS == 8 && FUZZ_ROW == 6,
              "the shaders repeat these numbers");

static const char vertex_source[] =
    "layout(location = 0) in ivec2 position;\n"
    "layout(location = 1) in ivec4 shading[4];\n"
    "flat out ivec4 u, v, w, light;\n"
    "void main() {\n"
    "    gl_Position = vec4(vec2(position) / 1048576.0, 0.0, 1.0);\n"
    "    u = shading[0], v = shading[1], w = shading[2], light = shading[3];\n"
    "}\n";

/* The frame's alpha holds each pixel's palette index, which a shadow darkens once, twice or three
 * times, by the same grain as in `mappers`. Drivers blend in their own ways, so that is done here
 * too. */
static const char fragment_source[] =
    "flat in ivec4 u, v, w, light;\n"
    "out vec4 colour;\n"
    "#ifdef BLENDED\n"
    "uniform sampler2DRect image;\n"
    "#else\n"
    "uniform usampler2DRect image;\n"
    "#endif\n"
    "uniform usamplerBuffer colormap;\n"
    "uniform samplerBuffer palette;\n"
    "uniform sampler2DRect backdrop;\n"
    "ivec4 bytes(vec4 texel) {\n"
    "    return ivec4(texel * 255.0 + 0.5);\n"
    "}\n"
    "ivec4 behind() {\n"
    "    return bytes(texelFetch(backdrop, ivec2(gl_FragCoord.xy)));\n"
    "}\n"
    "int shaded(int index, int row) {\n"
    "    return int(texelFetch(colormap, row * 256 + index).r);\n"
    "}\n"
    "int at_pixel(ivec4 plane) {\n"
    "    return plane.x * int(gl_FragCoord.x) + plane.y * int(gl_FragCoord.y) + plane.z;\n"
    "}\n"
    "void main() {\n"
    "    float depth = 1.0 / float(max(at_pixel(w), 1)) * intBitsToFloat(w.w);\n"
    "    ivec2 place = ivec2(vec2(at_pixel(u), at_pixel(v)) * depth) >> 8 & ivec2(u.w, v.w);\n"
    "#ifdef BLENDED\n"
    "    ivec4 over = bytes(texture(image, vec2(place))), under = behind();\n"
    "    ivec3 mixed = (over.rgb * over.a + under.rgb * (255 - over.a) + 127) / 255;\n"
    "    colour = vec4(mixed, under.a) / 255.0;\n"
    "#else\n"
    "    int index = int(texture(image, vec2(place)).r);\n"
    "#ifndef SOLID\n"
    "    if (index > 255) discard;\n"
    "#endif\n"
    "#ifdef SHADOW\n"
    "    uint spot = uint(gl_FragCoord.x) << 12 | uint(gl_FragCoord.y);\n"
    "    uint grain = (spot * 0x9E3779B1u >> 15) * (spot | 1u) * 0x85EBCA6Bu >> 30;\n"
    "    index = behind().a;\n"
    "    if (grain > 2u) index = shaded(index, 6);\n"
    "    if (grain > 1u) index = shaded(index, 6);\n"
    "    int row = 6;\n"
    "#else\n"
    "    int row = clamp(at_pixel(light) >> 16, light.w >> 8, light.w & 255);\n"
    "#endif\n"
    "    colour = texelFetch(palette, shaded(index, row));\n"
    "#endif\n"
    "}\n";

static GLuint create_table(const gl_device *device, GLenum unit, GLenum format) {
    GLuint buffer, texture;
    GL(device, GenBuffers(1, &buffer));
    GL(device, BindBuffer(GL_TEXTURE_BUFFER, buffer));
    GL(device, GenTextures(1, &texture));
    GL(device, ActiveTexture(GL_TEXTURE0 + unit));
    GL(device, BindTexture(GL_TEXTURE_BUFFER, texture));
    GL(device, TexBuffer(GL_TEXTURE_BUFFER, format, buffer));
    GL(device, ActiveTexture(GL_TEXTURE0 + IMAGE_UNIT));
    return buffer;
}

static void describe_attribute(const gl_device *device, GLuint index, GLint size, size_t offset) {
    GL(device, VertexAttribIPointer(index, size, GL_INT, sizeof(vertex), in_buffer(offset)));
    GL(device, EnableVertexAttribArray(index));
}

static void create_backdrop(const gl_device *device, int32_t width, int32_t height) {
    GLuint texture;
    GL(device, GenTextures(1, &texture));
    GL(device, ActiveTexture(GL_TEXTURE0 + BACKDROP_UNIT));
    GL(device, BindTexture(GL_TEXTURE_RECTANGLE, texture));
    GL(device, TexImage2D(GL_TEXTURE_RECTANGLE, 0, GL_RGBA8, width, height, 0, GL_RGBA,
                          GL_UNSIGNED_BYTE, nullptr));
    GL(device, ActiveTexture(GL_TEXTURE0 + IMAGE_UNIT));
}

void programs_copy_backdrop(const programs *self, tp_rect area) {
    GL(self->device, ActiveTexture(GL_TEXTURE0 + BACKDROP_UNIT));
    GL(self->device, CopyTexSubImage2D(GL_TEXTURE_RECTANGLE, 0, area.x, area.y, area.x, area.y,
                                       area.width, area.height));
    GL(self->device, ActiveTexture(GL_TEXTURE0 + IMAGE_UNIT));
}

void programs_init(programs *self, const gl_device *device, int32_t width, int32_t height) {
    *self = (programs){.device = device, .in_use = STYLE_COUNT};
    self->colormap_buffer = create_table(device, COLORMAP_UNIT, GL_R8UI);
    self->palette_buffer = create_table(device, PALETTE_UNIT, GL_RGBA8);
    create_backdrop(device, width, height);
    describe_attribute(device, 0, 2, offsetof(vertex, x));
    for (GLuint i = 0; i < SHADING_VECTORS; i++)
        describe_attribute(device, 1 + i, 4, offsetof(vertex, shading) + i * sizeof(GLint[4]));
}

void programs_set_colormaps(programs *self, const uint8_t *colormaps) {
    uint8_t rows[(UNLIT_ROW + 1) * 256];
    for (int32_t i = 0; i < (UNLIT_ROW + 1) * 256; i++)
        rows[i] = i < UNLIT_ROW * 256 ? colormaps[i] : (uint8_t)i;
    GL(self->device, BindBuffer(GL_TEXTURE_BUFFER, self->colormap_buffer));
    GL(self->device, BufferData(GL_TEXTURE_BUFFER, sizeof rows, rows, GL_STATIC_DRAW));
    self->palette = nullptr; /* new content's may lie at the same address */
}

void programs_set_palette(programs *self, const uint8_t *palette) {
    if (self->palette == palette)
        return;
    self->palette = palette;
    uint8_t colours[256][4];
    for (int32_t i = 0; i < 256; i++) {
        memcpy(colours[i], palette + 3 * i, 3);
        colours[i][3] = (uint8_t)i;
    }
    const gl_device *device = self->device;
    GL(device, BindBuffer(GL_TEXTURE_BUFFER, self->palette_buffer));
    GL(device, BufferData(GL_TEXTURE_BUFFER, sizeof colours, colours, GL_DYNAMIC_DRAW));
    GL(device, ClearColor(palette[0] / 255.0F, palette[1] / 255.0F, palette[2] / 255.0F, 0));
}

static void attach(const gl_device *device, GLuint program, GLenum stage, style kind,
                   const char *body) {
    static const char names[STYLE_COUNT][8] = {"SOLID", "MASKED", "SHADOW", "BLENDED"};
    const char *const parts[] = {"#version 330 core\n#define ", names[kind], "\n", body};
    GLuint shader = GL(device, CreateShader(stage));
    GL(device, ShaderSource(shader, 4, parts, nullptr));
    GL(device, CompileShader(shader));
    GL(device, AttachShader(program, shader));
    GL(device, DeleteShader(shader));
}

static void connect(const gl_device *device, GLuint program, const char *sampler, GLint unit) {
    GLint location = GL(device, GetUniformLocation(program, sampler));
    GL(device, Uniform1i(location, unit));
}

static GLuint build(const gl_device *device, style kind) {
    GLuint program = GL(device, CreateProgram());
    attach(device, program, GL_VERTEX_SHADER, kind, vertex_source);
    attach(device, program, GL_FRAGMENT_SHADER, kind, fragment_source);
    GL(device, LinkProgram(program));
    GLint linked = GL_FALSE;
    GL(device, GetProgramiv(program, GL_LINK_STATUS, &linked));
    if (!linked) {
        char log[300] = "";
        GL(device, GetProgramInfoLog(program, sizeof log, nullptr, log));
        gl_fail(device, TP_INTERNAL_FAULT, "the driver refuses a shader: %s", log);
        return 0;
    }
    GL(device, UseProgram(program));
    connect(device, program, "image", IMAGE_UNIT);
    connect(device, program, "colormap", COLORMAP_UNIT);
    connect(device, program, "palette", PALETTE_UNIT);
    connect(device, program, "backdrop", BACKDROP_UNIT);
    return program;
}

bool programs_use(programs *self, style wanted) {
    if (self->in_use == wanted)
        return true;
    if (!self->linked[wanted])
        self->linked[wanted] = build(self->device, wanted);
    if (!self->linked[wanted])
        return false;
    GL(self->device, UseProgram(self->linked[wanted]));
    self->in_use = wanted;
    return true;
}
