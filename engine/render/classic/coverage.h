/* Which of the screen's columns solid walls have filled. */
#ifndef CLASSIC_COVERAGE_H
#define CLASSIC_COVERAGE_H

#include "render/classic/lens.h"

#include <string.h>

typedef struct coverage {
    uint64_t open[TP_MAX_FRAME_WIDTH / 64 + 1];
    int32_t gaps;                                     /* runs of open columns */
    int32_t counted_gaps, lost_entries, most_entries; /* see coverage_count */
} coverage;

static inline void coverage_reset(coverage *self, int32_t width) {
    memset(self->open, 0xFF, (size_t)width / 64 * sizeof(uint64_t));
    self->open[width / 64] = ((uint64_t)1 << width % 64) - 1;
    self->gaps = self->counted_gaps = 1;
    self->lost_entries = 0;
    self->most_entries = 2;
}

/* The first column from x on that is open, or filled; `end` if there is none before that. */
static inline int32_t coverage_find(const coverage *self, bool open, int32_t x, int32_t end) {
    for (; x < end; x = (x | 63) + 1) {
        uint64_t word = self->open[x >> 6], found = (open ? word : ~word) >> (x & 63);
        if (found)
            return min_int(x + __builtin_ctzll(found), end);
    }
    return end;
}

static inline bool coverage_is_open(const coverage *self, int32_t x) {
    return x >= 0 && self->open[x >> 6] >> (x & 63) & 1;
}

/* The columns must all be open. */
static inline void coverage_fill(coverage *self, int32_t x, int32_t end) {
    self->gaps += coverage_is_open(self, x - 1) + coverage_is_open(self, end) - 1;
    for (; x < end; x = (x | 63) + 1)
        self->open[x >> 6] &= ~(UINT64_MAX >> (64 - min_int(end - x, 64)) << (x & 63));
}

/* After each solid wall. The original lists the filled runs, with one beyond either edge of the
 * screen, and each wall that joins runs leaves an entry of that list unusable. */
static inline void coverage_count(coverage *self) {
    self->lost_entries += self->gaps < self->counted_gaps;
    self->counted_gaps = self->gaps;
    self->most_entries = max_int(self->most_entries, self->gaps + 1 + self->lost_entries);
}

#endif
