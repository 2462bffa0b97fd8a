/* GL textures, made on first use and evicted first in, first out to stay within a budget. */
#ifndef RENDER_GL_TEXTURES_H
#define RENDER_GL_TEXTURES_H

#include "render/gl/calls.h"
#include "render/polygons/texels.h"

enum { RAW_SLOTS = 251 };
#define SOURCE_RAW SOURCE_KINDS

typedef struct gl_texture gl_texture;

typedef struct texture_counts {
    int32_t binds, uploads, evictions;
} texture_counts;

typedef struct texture_cache {
    const gl_device *device;
    size_t budget, resident; /* bytes on the GL side */
    gl_texture **table;      /* by kind, then by number */
    int32_t first_of_kind[SOURCE_RAW + 2];
    gl_texture *oldest, *youngest; /* of the resident ones */
    const gl_texture *bound;
    texture_counts counts;
} texture_cache;

/* Lets go of every texture, the GL side first, and makes the table fit these assets. */
void textures_reset(texture_cache *self, const tp_assets *assets);

/* Both give nullptr after a failure. A raw image is known by its pixels, and its texture must be
 * bound before anything else is allocated, since it cannot be rebuilt. */
gl_texture *textures_find(texture_cache *self, texel_source source);
gl_texture *textures_find_raw(texture_cache *self, const tp_raw_image *image);

/* Builds and uploads it if need be. One texture alone may exceed the budget. */
bool textures_bind(texture_cache *self, gl_texture *texture);

#endif
