/* The directory of textures, flats and sprites. Their texels are read only when drawn. */
#ifndef CONTENT_GRAPHICS_GRAPHICS_H
#define CONTENT_GRAPHICS_GRAPHICS_H

#include "content/texts.h"
#include "ticproof/assets.h"
#include "wad/wad.h"

typedef struct graphics {
    tp_assets assets;
    const int32_t *switches; /* textures in pairs: off, on */
    int32_t switch_count;    /* twice the number of pairs */
} graphics;

bool graphics_load(graphics *self, zone *memory, const wad *lumps, const strings *renames,
                   tp_edition edition, const tp_content_def *def, tp_error *error);

/* TP_NONE if there is none. A texture name that begins with '-' is texture 0. */
int32_t graphics_find_texture(const graphics *self, lump_name name);
int32_t graphics_find_flat(const graphics *self, lump_name name);

#endif
