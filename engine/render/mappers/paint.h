/* The second half of every mapper: what becomes of each pixel, given its texel. */
#ifndef RENDER_MAPPERS_PAINT_H
#define RENDER_MAPPERS_PAINT_H

#include "render/mappers/batch.h"

typedef struct paint_job {
    uint16_t *pixels;
    int32_t pitch;
    const uint16_t *texels;
    const uint16_t *shades; /* the whole table if lit, or else the one row to use */
    uint16_t colour;
} paint_job;

typedef void mapper(const batch *from, const paint_job *job);

/* NULL for a combination that has none. */
mapper *mapper_for(render_state state);

#endif
