/* The game's images as the mappers read them, made on first use in purgeable memory. */
#ifndef RENDER_MAPPERS_TEXTURES_H
#define RENDER_MAPPERS_TEXTURES_H

#include "render/mappers/brush.h"

typedef struct texture_store {
    const tp_refresh_imports *engine;
    tp_host *host;
    const tp_assets *assets;
    struct texture_slot *slots;
    int32_t first_slot[SOURCE_KINDS + 2]; /* after the kinds come the translucent pictures */
} texture_store;

/* A registration. Its end frees the walls and flats that were not kept. */
void textures_begin_level(texture_store *self, const tp_assets *assets);
void textures_keep(texture_store *self, source_kind kind, int32_t number);
void textures_end_level(texture_store *self);

/* Sets the texture that suits a brush's state, and for alpha the picture's mean colour. The texture
 * lasts until the next allocation. Returns false after a failure. */
bool textures_load(texture_store *self, texel_source source, const uint8_t *palette, brush *into);

/* Turns four bytes of RGBA into 4-4-4-4, in place. */
void narrow_true_colour(texels *image);

static inline bitmap bitmap_of(const texels *image) {
    return (bitmap){image->rows, image->width, image->height};
}

#endif
