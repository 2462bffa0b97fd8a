/* The directory of textures, flats and sprites. Their texels are read only when drawn. */
#ifndef CONTENT_GRAPHICS_GRAPHICS_H
#define CONTENT_GRAPHICS_GRAPHICS_H

#include "content/texts.h"
#include "ticproof/assets.h"
#include "wad/wad.h"

enum { PLACEMENT_SIZE = 10 };

typedef struct texture_record {
    lump_name name;
    tp_bytes placements; /* PLACEMENT_SIZE bytes for each of its patches */
} texture_record;

/* A picture's number is its lump's. Flats count from the lump after F_START and wrap round the
 * directory, since the original lets a map name any lump as a flat. */
typedef struct graphics {
    tp_assets assets;
    const int32_t *switches; /* textures in pairs: off, on */
    int32_t switch_count;    /* twice the number of pairs */

    wad lumps;
    const texture_record *records;
    name_index texture_names;
    tp_bytes patch_names;
    int32_t first_flat, end_flat; /* lumps */
    bool tall_patches;
} graphics;

bool graphics_load(graphics *self, zone *memory, const wad *lumps, const strings *renames,
                   tp_edition edition, const tp_content_def *def, tp_error *error);

/* TP_NONE if there is none. A texture name that begins with '-' is texture 0. */
int32_t graphics_find_texture(const graphics *self, lump_name name);
int32_t graphics_find_flat(const graphics *self, lump_name name);

#endif
