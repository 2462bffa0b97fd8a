/* The graphics that a renderer draws with. Every texel is an index into the palette. */
#ifndef TICPROOF_ASSETS_H
#define TICPROOF_ASSETS_H

#include "ticproof/common.h"

enum {
    TP_PALETTE_COUNT = 14,
    TP_COLORMAP_COUNT = 34,
    TP_FLAT_SIZE = 64,
    TP_ROTATIONS = 8,
    TP_COLUMN_PERIOD = 128, /* a solid wall repeats after this many rows, whatever its height */
    TP_MAX_IMAGE_SIDE = 4096,
    TP_IMAGE_SLACK = 256, /* bytes that may be read past the start of any column or post's end */
};

/* A run of opaque texels down one column. */
typedef struct tp_post {
    int32_t top, length;
    uint32_t offset; /* into the image's texels */
} tp_post;

/* A wall texture, a sprite or a 2D picture. The original reads past the end of short columns, so
 * the slack after each holds the bytes that it would find there. The byte before a post may be read
 * too. Sides are from 1 to TP_MAX_IMAGE_SIDE. Posts may overlap, and may reach below the height. */
typedef struct tp_image {
    int32_t width, height, left, top;
    const uint8_t *texels;
    const uint32_t *first_posts; /* width + 1 indices: column x has posts [x] to [x + 1] - 1 */
    const tp_post *posts;
    const uint32_t *columns; /* wall textures only: each column's offset when drawn solid */
    bool overlapping;        /* patches overlap: drawn masked, the original reads stray memory */
    bool unreadable;         /* the lump is no picture at all, so an empty one stands in */
} tp_image;

/* The cycle that a texture or flat belongs to; a count of 0 if it stands still. */
typedef struct tp_animation {
    int32_t first, count, tics;
} tp_animation;

static inline int32_t tp_animated(tp_animation animation, int32_t index, int32_t time) {
    if (animation.count == 0 || time < 0)
        return index;
    return animation.first + (time / animation.tics + index) % animation.count;
}

typedef struct tp_texture_info {
    int32_t width, height;
    int32_t column_mask; /* columns repeat at the largest power of two within the width */
    tp_animation animation;
} tp_texture_info;

typedef struct tp_sprite_frame {
    int32_t pictures[TP_ROTATIONS]; /* all the same if it does not rotate; TP_NONE if missing */
    bool flipped[TP_ROTATIONS];
} tp_sprite_frame;

typedef struct tp_sprite_info {
    const tp_sprite_frame *frames;
    int32_t frame_count;
} tp_sprite_info;

typedef struct tp_assets {
    const uint8_t *palettes;  /* TP_PALETTE_COUNT x 256 x RGB */
    const uint8_t *colormaps; /* TP_COLORMAP_COUNT x 256, then TP_IMAGE_SLACK zeros */
    const tp_texture_info *textures;
    const tp_animation *flats;
    const tp_sprite_info *sprites;
    int32_t texture_count, flat_count, sprite_count, picture_count;
    int32_t sky_flat;
} tp_assets;

/* NULL if no WAD has it: a patch can name any sprite and frame. */
static inline const tp_sprite_frame *tp_find_sprite_frame(const tp_assets *assets, int32_t sprite,
                                                          int32_t frame) {
    if (sprite < 0 || sprite >= assets->sprite_count || frame < 0 ||
        frame >= assets->sprites[sprite].frame_count)
        return NULL;
    return &assets->sprites[sprite].frames[frame];
}

#endif
