/* Spans of one polygon, on their way through the two halves of a mapper. */
#ifndef RENDER_MAPPERS_BATCH_H
#define RENDER_MAPPERS_BATCH_H

#include "render/mappers/brush.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum {
    BATCH_SPANS = 256,
    BATCH_PIXELS = 3840, /* the widest frame, so that no span is split */
    LANES = 16,          /* pixels are located this many at a time, past a span's end if need be */
    SHADES_PER_ROW = CLEAR_TEXEL + 1,
};

typedef struct span {
    int32_t x, y, length;
} span;

typedef struct batch {
    int32_t span_count, pixel_count;
    span spans[BATCH_SPANS];
    /* For each pixel of each span in turn: its texel, and the start of its row of shades. */
    uint32_t texel_offsets[BATCH_PIXELS + LANES];
    uint32_t shade_offsets[BATCH_PIXELS + LANES];
} batch;

#endif
