/* Spans of one polygon, on their way through the two halves of a mapper. */
#ifndef RENDER_MAPPERS_BATCH_H
#define RENDER_MAPPERS_BATCH_H

#include "base/tuning.h"
#include "render/mappers/brush.h"

enum {
    BATCH_SPANS = 256,
    BATCH_PIXELS = TP_MAX_FRAME_WIDTH, /* so that no span is split */
    LANES = 16, /* pixels are located this many at a time, past a span's end if need be */
    GROUP = 8,  /* and painted this many at a time, so the frame needs as many to spare */
    PADDED = BATCH_PIXELS + LANES,
    SHADES_PER_ROW = CLEAR_TEXEL + 1,
};

typedef struct span {
    int32_t x, y, length;
    int32_t repeats; /* so many rows below it show the same texels in the same light */
} span;

/* Down a column of an upright polygon, only v changes. The rest is worked out once. */
typedef struct column_table {
    int32_t left, right;
    bool ready;
    float depths[PADDED];
    uint32_t texel_offsets[PADDED];
    uint32_t shade_offsets[2][PADDED]; /* for even and odd rows */
} column_table;

typedef struct batch {
    int32_t span_count, pixel_count;
    span spans[BATCH_SPANS];
    /* For each pixel of each span in turn, its texel. */
    uint32_t texel_offsets[PADDED];
    /* For each span, where each pixel's row of shades starts: in one of the two below. */
    const uint32_t *span_shades[BATCH_SPANS];
    bool even_light; /* then each span has just two, which its pixels take in turn */
    uint32_t shade_offsets[PADDED];
    column_table columns;
} batch;

#endif
