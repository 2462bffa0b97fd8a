/* What a polygon is drawn with. */
#ifndef RENDER_MAPPERS_BRUSH_H
#define RENDER_MAPPERS_BRUSH_H

#include "render/polygons/texels.h"

typedef enum alpha_mode {
    ALPHA_NONE,
    ALPHA_HALF,     /* the brush's colour at half, wherever the texture is not clear */
    ALPHA_TRUE,     /* each texel by its own alpha */
    ALPHA_DITHERED, /* a texel whenever the alpha gathered along the scanline makes a whole */
    ALPHA_SHADOW,   /* the original's fuzz: a grainy darkening, wherever the texture is not clear */
} alpha_mode;

/* Light and holy combine with each other, and neither with alpha. */
typedef struct render_state {
    bool lit;  /* by the surface's light */
    bool holy; /* the key colour is skipped */
    alpha_mode alpha;
} render_state;

/* The texels are 4-4-4-4 for the alpha modes, and otherwise palette indices or CLEAR_TEXEL. */
typedef struct bitmap {
    const uint16_t *texels;
    int32_t width, height;
} bitmap;

typedef struct brush {
    render_state state;
    const surface *surface;
    bitmap texture;
    uint16_t colour;
} brush;

#endif
