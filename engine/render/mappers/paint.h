/* The second half of every mapper: what becomes of each pixel, given its texel. */
#ifndef RENDER_MAPPERS_PAINT_H
#define RENDER_MAPPERS_PAINT_H

#include "render/mappers/batch.h"

enum { DEEPEST_SHADOW = 3 };

/* COLORMAP leaves some dark colours as they are and shifts the hue of others, so no blend looks
 * like the original's fuzz. These lead from a pixel back to the palette, and on to darker colours.
 */
typedef struct shadow_tables {
    uint16_t colours[DEEPEST_SHADOW + 1][256]; /* darkened so many times */
    uint8_t indices[1 << 16];                  /* right for the palette's own colours alone */
} shadow_tables;

typedef struct paint_job {
    uint16_t *pixels;
    int32_t pitch;
    const uint16_t *texels;
    const uint16_t *shades; /* the whole table if lit, or else the one row to use */
    uint16_t colour;
    const shadow_tables *shadows;
} paint_job;

typedef void mapper(const batch *from, const paint_job *job);

/* Whether its mapper heeds a span's repeats. */
static inline bool can_repeat(render_state state) {
    return !state.lit && state.alpha == ALPHA_NONE;
}

/* nullptr for a combination that has none. */
mapper *mapper_for(render_state state);

#endif
