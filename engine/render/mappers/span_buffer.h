/* The parts of each scanline that solid polygons have covered so far. */
#ifndef RENDER_MAPPERS_SPAN_BUFFER_H
#define RENDER_MAPPERS_SPAN_BUFFER_H

#include "render/mappers/batch.h"

typedef struct covered_run {
    int16_t left, right;
} covered_run;

/* Each row's runs are in order, and no two touch. */
typedef struct span_buffer {
    int32_t height, runs_per_row;
    int32_t *counts;
    covered_run *runs;
} span_buffer;

typedef void span_sink(void *user, span visible);

size_t span_buffer_size(int32_t width, int32_t height);
span_buffer *span_buffer_init(void *memory, int32_t width, int32_t height);
void span_buffer_clear(span_buffer *self);

/* Covers a span, and passes on the parts of it that were not covered before. */
void span_buffer_add(span_buffer *self, span next, span_sink *sink, void *user);

#endif
