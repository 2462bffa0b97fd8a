#include "render/mappers/span_buffer.h"

#include "base/fixed.h"

#include <string.h>

static int32_t most_runs(int32_t width) {
    return (width + 1) / 2;
}

size_t span_buffer_size(int32_t width, int32_t height) {
    size_t row = sizeof(int32_t) + (size_t)most_runs(width) * sizeof(covered_run);
    return sizeof(span_buffer) + (size_t)height * row;
}

span_buffer *span_buffer_init(void *memory, int32_t width, int32_t height) {
    span_buffer *self = memory;
    int32_t *counts = (int32_t *)(self + 1);
    *self = (span_buffer){height, most_runs(width), counts, (covered_run *)(counts + height)};
    span_buffer_clear(self);
    return self;
}

void span_buffer_clear(span_buffer *self) {
    memset(self->counts, 0, (size_t)self->height * sizeof *self->counts);
}

void span_buffer_add(span_buffer *self, span next, span_sink *sink, void *user) {
    covered_run *first = self->runs + next.y * self->runs_per_row;
    const covered_run *end = first + self->counts[next.y];
    while (first < end && first->right < next.x)
        first++;

    int32_t x = next.x, right = next.x + next.length;
    const covered_run *met = first;
    for (; met < end && met->left <= right; met++) {
        if (x < met->left)
            sink(user, (span){.x = x, .y = next.y, .length = met->left - x});
        x = met->right;
    }
    if (x < right)
        sink(user, (span){.x = x, .y = next.y, .length = right - x});

    int32_t left = met > first ? min_int(first->left, next.x) : next.x;
    memmove(first + 1, met, (size_t)(end - met) * sizeof *met);
    self->counts[next.y] += 1 - (int32_t)(met - first);
    *first = (covered_run){(int16_t)left, (int16_t)max_int(x, right)};
}
