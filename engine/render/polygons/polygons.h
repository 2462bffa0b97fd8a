/* Turns a scene into lit, textured polygons in the frame.
 *
 * It hides things by the original's rules, so maps that rely on them look right with no depth
 * buffer: floors bleed through missing textures, the sky covers what is above it, and a sprite's
 * feet are not cut off by the floor. */
#ifndef RENDER_POLYGONS_POLYGONS_H
#define RENDER_POLYGONS_POLYGONS_H

#include "render/original.h"
#include "render/polygons/strip.h"
#include "ticproof/refresh.h"

#include <float.h>

static_assert(FLT_EVAL_METHOD == 0, "pixels must not depend on a CPU's extra precision");

enum {
    UNLIT_ROW = TP_COLORMAP_COUNT, /* one more row of COLORMAP, which changes nothing */
};

/* Moves a point off the border of two texels, by more than a renderer's rounding. */
static constexpr double TEXEL_NUDGE = 1.0 / 128;

/* At the centre of pixel (x, y) its value is x * dx + y * dy + origin. */
typedef struct gradient {
    double dx, dy, origin;
} gradient;

static inline double gradient_at(const gradient *of, double x, double y) {
    return of->dx * x + of->dy * y + of->origin;
}

typedef enum source_kind {
    SOURCE_SOLID_WALL, /* the sky too */
    SOURCE_FLAT,
    SOURCE_MASKED_WALL,
    SOURCE_PICTURE,
    SOURCE_KINDS,
} source_kind;

typedef struct texel_source {
    source_kind kind;
    int32_t number;
    int32_t colour; /* of a player, as in tp_sprite */
} texel_source;

static inline bool is_solid(texel_source source) {
    return source.kind == SOURCE_SOLID_WALL || source.kind == SOURCE_FLAT;
}

typedef struct surface {
    texel_source source;
    bool fuzzy, glowing;
    gradient u, v, w; /* the texel is (floor(u / w) & u_mask, floor(v / w) & v_mask) */
    int32_t u_mask, v_mask;
    gradient light; /* the COLORMAP row, rounded down and kept between these two: */
    int32_t first_row, last_row;
} surface;

/* Solid walls and flats come first, and do not overlap. The rest follow from back to front. */
typedef void surface_sink(void *user, const surface *what, strip where);

typedef struct polygons polygons;

polygons *polygons_create(const tp_refresh_imports *engine, tp_host *host, int32_t width,
                          int32_t height);
void polygons_set_level(polygons *self, const tp_assets *assets, const tp_map *map);
void polygons_draw(polygons *self, const tp_scene *scene, int32_t rows, int32_t sky,
                   surface_sink *sink, void *user);

#endif
