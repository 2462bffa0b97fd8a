/* What a renderer is shown: a map's fixed geometry, and one frame's view of it. */
#ifndef TICPROOF_SCENE_H
#define TICPROOF_SCENE_H

#include "ticproof/common.h"

typedef struct tp_point {
    tp_fixed x, y;
} tp_point;

typedef struct tp_box {
    tp_fixed top, bottom, left, right;
} tp_box;

enum tp_line_flag {
    TP_LINE_BLOCKING = 1,
    TP_LINE_BLOCKS_MONSTERS = 2,
    TP_LINE_TWO_SIDED = 4,
    TP_LINE_UPPER_UNPEGGED = 8,
    TP_LINE_LOWER_UNPEGGED = 16,
    TP_LINE_SECRET = 32,
    TP_LINE_BLOCKS_SOUND = 64,
};

typedef struct tp_line {
    tp_point start, end;
    tp_fixed dx, dy;
    tp_box box;
    int32_t sides[2], sectors[2]; /* front and back, or TP_NONE */
    int16_t flags, special, tag;  /* the special as the map begins */
} tp_line;

typedef struct tp_seg {
    tp_point start, end;
    tp_angle angle;
    tp_fixed offset; /* along its line */
    int32_t line, side;
    int32_t front, back; /* sectors; back is TP_NONE unless the line is flagged two-sided */
} tp_seg;

typedef struct tp_subsector {
    int32_t sector, first_seg, seg_count;
} tp_subsector;

/* A child, like the root, is a node's index or, if negative, ~index of a subsector. */
typedef struct tp_node {
    tp_fixed x, y, dx, dy;
    int32_t children[2]; /* right (front) and left (back) */
    tp_box boxes[2];
} tp_node;

/* Every index that the tree leads to is in range, and no path is longer than TP_MAX_TREE_DEPTH. */
enum { TP_MAX_TREE_DEPTH = 2048 };

typedef struct tp_map {
    const tp_line *lines;
    const tp_seg *segs;
    const tp_subsector *subsectors;
    const tp_node *nodes;
    int32_t line_count, seg_count, subsector_count, node_count, side_count, sector_count;
    int32_t root;
} tp_map;

/* Arrays of these have one more entry than the map has sectors: the back of a two-sided seg whose
 * line has no back side. */
typedef struct tp_sector_look {
    tp_fixed floor, ceiling;
    int32_t light;
    int32_t floor_flat, ceiling_flat;
} tp_sector_look;

typedef struct tp_side_look {
    tp_fixed x_offset, y_offset;
    int32_t upper, middle, lower; /* textures; 0 draws nothing */
} tp_side_look;

enum tp_sprite_flag {
    TP_SPRITE_BRIGHT = 1,
    TP_SPRITE_FUZZY = 2,
    TP_SPRITE_GLOWING = 4, /* a projectile or a flame, which a renderer may draw translucent */
};

typedef struct tp_sprite {
    tp_fixed x, y, z; /* for a weapon, x and y are its offset on a 320x200 screen */
    tp_angle angle;
    int32_t sprite, frame; /* unchecked: a patch can name a frame that no WAD has */
    int32_t flags;
    int32_t colour; /* 0, or 1 to 3 to turn the green ramp grey, brown or red */
} tp_sprite;

typedef struct tp_scene tp_scene;

/* It points into the game, so it lasts until that game's next step. */
struct tp_scene {
    int32_t tic;
    int32_t animation_time; /* for tp_animated */
    tp_fixed x, y, z;       /* the eye */
    tp_angle angle;
    int32_t extra_light;    /* in steps of 16 sector light units */
    int32_t fixed_colormap; /* if not 0, the COLORMAP row that lights everything but the sky */

    const tp_sector_look *sectors;
    const tp_side_look *sides;

    /* Lists a sector's sprites in the original's order. Start with a cursor of 0 and pass each
     * result back; 0 means that there were no more. */
    int32_t (*next_sprite)(const tp_scene *scene, int32_t sector, int32_t cursor, tp_sprite *out);
    const void *sprite_source;

    tp_sprite weapons[2]; /* the gun, then its flash */
    int32_t weapon_count;
    int32_t weapon_sector; /* whose light they take */
};

#endif
