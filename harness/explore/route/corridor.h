/* The blocks of the map that a plan runs through. Planning the rest of it again need look no
 * further. */
#ifndef EXPLORE_CORRIDOR_H
#define EXPLORE_CORRIDOR_H

#include "explore/chart/vector.h"

enum { CORRIDOR_SHIFT = 7, CORRIDOR_SIDE = 128 };

/* A large map wraps around, which only lets in a few blocks more. */
typedef struct corridor {
    bool blocks[CORRIDOR_SIDE][CORRIDOR_SIDE];
} corridor;

static inline bool *corridor_block(corridor *self, vector at) {
    return &self->blocks[at.y >> CORRIDOR_SHIFT & (CORRIDOR_SIDE - 1)]
                        [at.x >> CORRIDOR_SHIFT & (CORRIDOR_SIDE - 1)];
}

static inline void corridor_include(corridor *self, vector at) {
    enum { MARGIN = 1 << (CORRIDOR_SHIFT - 1) };
    for (int32_t y = -MARGIN; y <= MARGIN; y += 2 * MARGIN)
        for (int32_t x = -MARGIN; x <= MARGIN; x += 2 * MARGIN)
            *corridor_block(self, plus(at, (vector){x, y})) = true;
}

#endif
