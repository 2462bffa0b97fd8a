/* The inner loops. There is a set for each kind of CPU, and all give the same bytes. */
#ifndef CLASSIC_KERNELS_H
#define CLASSIC_KERNELS_H

#include "base/fixed.h"
#include "ticproof/assets.h"

enum {
    /* A kernel may read this many entries beyond either end of an array, and write them back. */
    OVERRUN = 64,
    COLORMAP_SIZE = 256,
    FLAT_AREA = TP_FLAT_SIZE * TP_FLAT_SIZE,
    BITMAP_SLACK = 128,
    TILE_ROWS = 64,
    TILE_COLUMNS = 16,
};

/* In each column, the rows from `top` up to but not including `end`. */
typedef struct extents {
    int16_t *top, *end;
} extents;

/* At column i it is start + i * (step + fraction / 65536), rounded down and wrapping. */
typedef struct ramp {
    int32_t start, step, fraction;
} ramp;

/* A COLORMAP row is `base` less some fade, kept from `brightest` to `darkest`. */
typedef struct lighting {
    int32_t base, brightest, darkest;
} lighting;

/* How each of a wall's columns is textured. */
typedef struct wall_columns {
    int32_t *steps;   /* texels per row, 16.16 */
    int16_t *sources; /* the texture's column, before it is wrapped */
    int16_t *shades;  /* the COLORMAP row */
} wall_columns;

/* What a wall needs to know of the screen. */
typedef struct sweep_screen {
    int32_t height;
    int32_t row_bits;         /* of fraction in the ramps of a wall's edges */
    int32_t row_limit;        /* how far off the screen an opening may close */
    int32_t fade_rate;        /* turns a scale into a fade */
    const tp_fixed *tangents; /* one for each fine angle of a whole turn */
} sweep_screen;

/* One wall's pass over its columns. Arrays start at the first of them, and outputs that are nullptr
 * are not wanted. */
typedef struct wall_sweep {
    const sweep_screen *screen;
    int32_t count;
    ramp scale, ceiling, floor, back_ceiling, back_floor;
    extents open; /* what nearer walls leave; this one narrows it */
    extents ceiling_plane, floor_plane;
    extents middle, upper, lower;

    wall_columns columns;
    const tp_angle *angles; /* of each column from the line of sight */
    tp_angle facing;
    tp_fixed offset, distance;
    lighting light;
} wall_sweep;

/* The upper, middle or lower part of a wall. Arrays start at column `x`. */
typedef struct tier {
    int32_t x, end_x;
    extents rows;
    wall_columns columns;
    const tp_image *texture;
    int32_t column_mask;
    tp_fixed eye_texel; /* the texture's row at the height of the eye */
} tier;

/* Some of the screen's columns, each laid out from top to bottom. */
typedef struct strip {
    uint8_t *pixels;
    int32_t pitch, x, end_x, horizon;
    const uint8_t *colormaps;
} strip;

/* A flat row by row, then column by column. So that a short run of texels can be read whole where
 * it wraps, each comes again with its lines rolled by half their length. */
typedef struct flat_texels {
    uint8_t rows[2][FLAT_AREA], columns[2][FLAT_AREA];
} flat_texels;

void lay_out_flat(flat_texels *out, const uint8_t *texels);

/* The top six bits of u and v are a flat's column and row. */
typedef struct flat_walk {
    uint32_t u, v, u_step, v_step;
} flat_walk;

/* Swaps the walk's axes if that makes it cross fewer rows, and returns the texels to match. */
static inline const uint8_t *along_rows(const flat_texels *flat, flat_walk *walk) {
    if (wrap_abs((int32_t)walk->v_step) <= wrap_abs((int32_t)walk->u_step))
        return (const uint8_t *)flat->rows;
    *walk = (flat_walk){walk->v, walk->u, walk->v_step, walk->u_step};
    return (const uint8_t *)flat->columns;
}

static inline void walk_flat(uint8_t *to, int32_t count, const uint8_t *texels,
                             const uint8_t *colormap, flat_walk at) {
    for (int32_t i = 0; i < count; i++, at.u += at.u_step, at.v += at.v_step)
        to[i] = colormap[texels[(at.v >> 26) * TP_FLAT_SIZE + (at.u >> 26)]];
}

/* A picture row by row. Each row is `width` texels, then `width` bytes that are 255 where those
 * are opaque and 0 elsewhere. BITMAP_SLACK bytes follow the last. */
typedef struct bitmap {
    int32_t width, height;
    bool long_posts; /* some post is longer than TP_COLUMN_PERIOD */
    bool unreadable; /* as its image is */
    uint8_t texels[];
} bitmap;

/* A bitmap, scaled and clipped. Arrays are indexed by the screen's own x and y. */
typedef struct stamp {
    const bitmap *source;
    int32_t x, end_x, y, end_y;
    const int16_t *columns; /* of the source: they only rise or only fall */
    const int16_t *rows;
    extents open;
    const uint8_t *colormap; /* or nullptr */
} stamp;

/* The top or the end of what a wall leaves open, from its column x. */
typedef struct silhouette {
    int32_t x, count;
    const int16_t *rows;
} silhouette;

typedef struct kernels {
    /* Returns false if the original would have drawn outside the screen. */
    bool (*sweep_wall)(const wall_sweep *sweep);
    /* Each column takes its row from the first silhouette that has one other than `unset`. */
    void (*merge_silhouettes)(int16_t *out, int32_t x, int32_t end_x, const silhouette *edges,
                              int32_t count, int32_t unset, int32_t otherwise);
    void (*draw_tier)(const strip *to, const tier *part);
    void (*draw_column)(uint8_t *to, int32_t count, const uint8_t *texels, const uint8_t *colormap,
                        uint32_t at, uint32_t step);
    void (*draw_span)(uint8_t *to, int32_t count, const flat_texels *flat, const uint8_t *colormap,
                      const flat_walk *walk);
    void (*draw_stamp)(uint8_t *pixels, int32_t pitch, const stamp *job);
    /* The source has at least TILE_ROWS rows and TILE_COLUMNS columns. */
    void (*transpose)(uint8_t *to, int32_t to_pitch, const uint8_t *from, int32_t from_pitch,
                      int32_t rows, int32_t columns);
} kernels;

typedef enum vector_level { VECTORS_OFF, VECTORS_AVX2, VECTORS_AVX512 } vector_level;

/* The best that this CPU runs, up to the given level. */
kernels kernels_up_to(vector_level level);

kernels portable_kernels(void);
kernels avx2_kernels(void);
kernels avx512_kernels(void);

#endif
