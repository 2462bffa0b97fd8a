/* One instance of the renderer, and the steps that draw a frame. */
#ifndef CLASSIC_CLASSIC_H
#define CLASSIC_CLASSIC_H

#include "render/classic/coverage.h"
#include "render/classic/mixing.h"
#include "render/classic/scratch.h"

enum {
    PLANE_BUCKETS = 64,
    COLLAGE_SIZE = 128,
    SPAN_BATCH = 256,
    FUZZ_PERIOD = 50,
    STRIP_WIDTH = TILE_ROWS
};

enum counter { VISPLANES, DRAWSEGS, SPRITES, OPENINGS, SOLID_SEGS, COUNTER_COUNT };

typedef struct options {
    vector_level vectors;
    int32_t translucency; /* the percentage of what is behind that shows; 0 for none */
    int32_t blur;         /* in pixels per texel, or TP_NONE */
} options;

typedef struct plane plane;

/* A subsector while its segs are added. A plane that the eye cannot see is nullptr. */
typedef struct room {
    const tp_sector_look *sector;
    plane *floor, *ceiling;
} room;

/* A wall as sprites meet it: it may hide them, or hold a masked texture to sort among them. */
typedef struct occluder {
    int32_t x, end_x;
    tp_fixed near_scale, far_scale;
    const tp_seg *seg;
    extents open; /* what it leaves, from column x; nullptr for an edge that hides nothing */
    tp_fixed sill, lintel; /* it hides only sprites that reach below or above these */
    struct masked_wall *masked;
} occluder;

typedef struct masked_wall {
    int32_t texture;
    ramp scale;
    wall_columns columns;
} masked_wall;

/* A wall's column has this for a source once its masked texture is drawn. */
enum { COLUMN_DRAWN = INT16_MAX };

typedef enum blend { BLEND_SOLID, BLEND_RECOLOURED, BLEND_TRANSLUCENT, BLEND_FUZZ } blend;

/* How a column of posts lies on the screen. */
typedef struct placing {
    tp_fixed eye_texel, scale, step;
    const uint8_t *colormap;
    blend blend;
} placing;

/* A sprite or a weapon on the screen. */
typedef struct figure {
    int32_t x, end_x;
    tp_fixed column, column_step;
    int32_t picture, colour;
    placing place;
    tp_point spot;
    tp_fixed foot, head;
} figure;

/* What is made from a picture. */
typedef struct picture_cache {
    int16_t width, height, left, top; /* the width is 0 until it is measured */
    bool unreadable;
    void *bitmap;
} picture_cache;

typedef struct span_list {
    int16_t *y, *x, *end_x;
    int16_t *starts; /* by row: where its unfinished span began */
} span_list;

/* A draw_picture call. */
typedef struct placed_picture {
    int32_t x, y, picture, flips;
} placed_picture;

/* Pictures that are drawn in order, over rows that are cleared from `first_row` down. */
typedef struct collage {
    int32_t first_row, count;
    placed_picture pictures[COLLAGE_SIZE];
} collage;

/* What lasts for one view. */
typedef struct view {
    const tp_scene *scene;
    tp_fixed sine, cosine;
    int32_t fuzz_phase;
    list tiers, occluders, figures;
    plane *first_plane, *last_plane, *plane_buckets[PLANE_BUCKETS];
} view;

struct tp_refresh {
    const tp_refresh_imports *imports;
    tp_host *host;
    options options;
    kernels kernels;
    scratch scratch;

    const tp_assets *assets;
    const tp_map *map;
    uint8_t *colormaps; /* a copy on cache lines */
    picture_cache *pictures;
    void **flats;
    int32_t picture_count, flat_count;
    void *sky_bitmap;
    int32_t sky, palette;
    uint32_t *sector_visits, visit;
    mixer *mixer;
    bool reported_missing_sprite;

    int32_t width, height;
    uint8_t *pixels, *strip_pixels;
    collage waiting; /* what this frame still lacks */
    collage shown;   /* what the last frame ended with, if its first row is not TP_NONE */
    bool has_view, beyond_original;
    uint8_t *previous; /* the last frame, kept for blur */
    bool previous_has_view;
    tp_counter counters[COUNTER_COUNT];

    view view;
    coverage coverage;
    /* Each of these has an entry for every column or row. */
    extents open, clip;             /* what walls leave so far, and leave of one sprite */
    extents shut, whole, unclipped; /* nothing, the view, the frame */
    int16_t *stamp_columns, *stamp_rows;
    int16_t *screen_columns, *screen_rows; /* the point of the 320x200 screen that each shows */
    span_list spans;
    lens lens;
};

static inline const uint8_t *colormap_row(const tp_refresh *self, int32_t row) {
    return self->colormaps + row * COLORMAP_SIZE;
}

/* tree.c: finds the walls, planes and sprites in view, from near to far. */
void walk_tree(tp_refresh *self);

/* walls.c: `start_angle` is the direction of the seg's start from the eye. */
void add_wall(tp_refresh *self, room *in, const tp_seg *seg, tp_angle start_angle, int32_t x,
              int32_t end_x);

/* strips.c: columns are drawn in a strip, which is then turned into the frame's rows. */
strip strip_at(const tp_refresh *self, int32_t x);
void strip_load(const tp_refresh *self, const strip *to, int32_t y, int32_t end_y);
void strip_store(const tp_refresh *self, const strip *from, int32_t y, int32_t end_y);
void draw_walls(tp_refresh *self);

/* planes.c */
plane *find_plane(tp_refresh *self, tp_fixed height, int32_t flat, int32_t light);
/* Makes room for these columns, in a new plane if need be, and returns them. */
extents extend_plane(tp_refresh *self, plane **which, int32_t x, int32_t end_x);
void draw_planes(tp_refresh *self);

/* figures.c */
void add_sprites(tp_refresh *self, int32_t sector);
bool place_weapon(tp_refresh *self, const tp_sprite *weapon, figure *out);

/* layers.c: sprites, masked walls and weapons, from far to near. */
void draw_layers(tp_refresh *self);

/* masked.c: `open` is indexed by the screen's x. */
void draw_figure(tp_refresh *self, const figure *shape, extents open);
void draw_masked_wall(tp_refresh *self, const occluder *wall, int32_t x, int32_t end_x);

/* caches.c */
bool caches_reset(tp_refresh *self);
void drop_scenery(tp_refresh *self); /* the flats and the sky */
/* What these return lasts until the next allocation. They give nullptr if there is no such asset or
 * no memory. */
const picture_cache *measure_picture(tp_refresh *self, int32_t picture);
const bitmap *picture_bitmap(tp_refresh *self, int32_t picture);
const flat_texels *cached_flat(tp_refresh *self, int32_t flat);
/* Its first `period` columns are repeated for another quarter turn. */
const bitmap *sky_bitmap(tp_refresh *self, int32_t *period);

/* screen.c: the 2D calls. */
int32_t frame_row(const tp_refresh *self, int32_t screen_y);
/* Returns whether the same collage would give the same rows again. */
bool draw_waiting(tp_refresh *self);
void finish_screen(tp_refresh *self);
void draw_picture(tp_refresh *self, int32_t x, int32_t y, int32_t picture, int32_t flips);
void draw_stretched(tp_refresh *self, tp_rect area, int32_t picture);
void draw_tile(tp_refresh *self, tp_rect area, int32_t flat);
void draw_fill(tp_refresh *self, tp_rect area, uint8_t colour);
void draw_fade(tp_refresh *self);
void draw_raw(tp_refresh *self, tp_rect area, const tp_raw_image *image);

#endif
