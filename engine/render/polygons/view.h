/* The state of one view while it is worked out. Lengths are in map units or in pixels. */
#ifndef RENDER_POLYGONS_VIEW_H
#define RENDER_POLYGONS_VIEW_H

#include "base/fixed.h"
#include "render/polygons/polygons.h"

/* A point as the eye has it. */
typedef struct sighting {
    double side, depth; /* to the right, and ahead */
} sighting;

/* A seg in view. */
typedef struct wall {
    const tp_seg *seg;
    int32_t left, right; /* its columns */
    edge nearness;       /* 1 / depth in each of them */
    edge along;          /* how far along it each looks, times the nearness */
    tp_fixed offset;     /* the texture's column where that is 0 */
} wall;

/* A wall that may hide part of a sprite behind it, or that has a masked texture to draw. */
typedef struct occluder {
    wall wall;
    int32_t first_gap, gap_count; /* what can be seen past it */
    int32_t first_masked;         /* a list in masked_parts, or TP_NONE */
    /* The gaps' edges cut only a sprite that reaches below or above these heights. */
    tp_fixed sill, lintel;
} occluder;

/* A part of a masked texture that has not been drawn yet. */
typedef struct masked_part {
    trapezoid area;
    int32_t next;
} masked_part;

typedef struct seen_sprite {
    tp_sprite sprite;
    sighting at;
    tp_fixed scale; /* rounded as the original's, since sprites that it cannot tell apart... */
    int32_t order;  /* ...are drawn in the order that they were met */
    int32_t sector;
} seen_sprite;

/* An array that grows. */
typedef struct pile {
    void *items;
    int32_t count, room;
} pile;

struct polygons {
    const tp_refresh_imports *engine;
    tp_host *host;
    int32_t width, height;
    bool original_size;
    const tp_assets *assets;
    const tp_map *map;
    uint32_t *sector_visits; /* for each sector, the last view that gathered its sprites */
    uint32_t visit;

    const tp_scene *scene;
    int32_t sky;
    surface_sink *sink;
    void *user;
    trapezoid whole;
    double centre_x, centre_y, focal_x, focal_y;
    double ray_step; /* how much further right each column looks, at depth 1 */
    double sine, cosine;

    strip open;     /* what no wall or flat has covered yet */
    strip spare[2]; /* for any one step */
    pile occluders, gaps, masked_parts, sprites;
};

/* Room for more items at its end; nullptr after a failure. It may move the others. */
void *pile_extend(const polygons *view, pile *self, int32_t count, size_t item_size);

static inline double units(tp_fixed value) {
    return (double)value / UNIT;
}

static inline sighting sight(const polygons *view, tp_point point) {
    double x = units(wrap_sub(point.x, view->scene->x)),
           y = units(wrap_sub(point.y, view->scene->y));
    return (sighting){x * view->sine - y * view->cosine, x * view->cosine + y * view->sine};
}

/* Where a height along a wall shows. */
static inline edge wall_edge(const polygons *view, const wall *on, double height) {
    double rise = (height - units(view->scene->z)) * view->focal_y;
    return (edge){-rise * on->nearness.slope, view->centre_y - rise * on->nearness.origin};
}

/* The result is in the first spare strip. */
static inline strip view_clip(polygons *view, strip from, trapezoid window) {
    view->spare[0].count = 0;
    strip_add_clipped(&view->spare[0], from, window);
    return view->spare[0];
}

/* surfaces.c: how each kind of thing is textured and lit. `top` is the height of texel row 0. */
void draw_wall(const polygons *view, const wall *on, const tp_sector_look *front,
               texel_source source, double top, strip where);
void draw_flat(polygons *view, int32_t flat, tp_fixed height, int32_t light, strip where);
void light_sprite(const polygons *view, const tp_sprite *sprite, int32_t sector, double nearness,
                  surface *lit);

/* walls.c */
void add_wall(polygons *view, wall *next, const tp_sector_look *front, strip open);
void draw_masked_columns(polygons *view, const occluder *of, int32_t left, int32_t right);

/* sprites.c */
void gather_sprites(polygons *view, int32_t sector);
void draw_sprites(polygons *view);
void draw_weapons(polygons *view);

#endif
