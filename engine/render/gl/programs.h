/* The shaders, and the COLORMAP and PLAYPAL tables that they look up. */
#ifndef RENDER_GL_PROGRAMS_H
#define RENDER_GL_PROGRAMS_H

#include "render/gl/calls.h"
#include "render/polygons/polygons.h"

enum {
    SUBTEXEL_BITS = 8,
    SUBPIXEL_BITS = 8,
    /* Pixels each way from the origin: a power of two, so that positions are never rounded. */
    VIEWPORT_REACH = 4096,
};

typedef enum style {
    STYLE_SOLID,
    STYLE_MASKED,
    STYLE_SHADOW,  /* darkens what lies behind the texture's shape */
    STYLE_BLENDED, /* true colour */
    STYLE_COUNT,
} style;

/* A value at pixel (x, y) is x * dx + y * dy + origin, in arithmetic that wraps. */
typedef struct plane {
    int32_t dx, dy, origin;
} plane;

/* How one polygon is textured and lit. Drivers interpolate and round in their own ways, so the
 * shader works each pixel out from these integers instead. */
typedef struct shading {
    plane u;
    int32_t u_mask;
    plane v;
    int32_t v_mask;
    plane w;
    float scale;  /* a power of two: u / w * scale is in subtexels */
    plane light;  /* the COLORMAP row in 16.16 */
    int32_t rows; /* the first that may show, times 256, and the last */
} shading;

typedef struct vertex {
    int32_t x, y; /* in subpixels, from the top left */
    shading shading;
} vertex;

typedef struct programs {
    const gl_device *device;
    GLuint linked[STYLE_COUNT];
    style in_use; /* STYLE_COUNT at first */
    GLuint colormap_buffer, palette_buffer;
    const uint8_t *palette; /* the one in its buffer */
} programs;

/* It describes the vertices too, so their buffer must be bound. */
void programs_init(programs *self, const gl_device *device, int32_t width, int32_t height);
void programs_set_colormaps(programs *self, const uint8_t *colormaps);
void programs_set_palette(programs *self, const uint8_t *palette);

/* A shader cannot read the frame that it draws, so shadows and blends read this copy. */
void programs_copy_backdrop(const programs *self, tp_rect area);

/* Compiles it on first use. */
bool programs_use(programs *self, style wanted);

#endif
