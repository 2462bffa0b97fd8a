/* Parts of the frame, as trapezoids with upright sides. */
#ifndef RENDER_POLYGONS_STRIP_H
#define RENDER_POLYGONS_STRIP_H

#include "ticproof/common.h"

/* At the centre of column x it lies at y = x * slope + origin, in pixels from the top. */
typedef struct edge {
    double slope, origin;
} edge;

#define NO_TOP ((edge){0, -1e9})
#define NO_BOTTOM ((edge){0, 1e9})

static inline double edge_at(edge line, double column) {
    return line.slope * column + line.origin;
}

/* The columns from left to right - 1. */
typedef struct trapezoid {
    int32_t left, right;
    edge top, bottom;
} trapezoid;

/* Trapezoids from left to right that share no column, so the frame's width is room enough. */
typedef struct strip {
    trapezoid *parts;
    int32_t count;
} strip;

/* The parts that reach into those columns, whole. */
strip strip_within(strip all, int32_t left, int32_t right);

/* Appends what `from` has between the sides and the edges of `window`. */
void strip_add_clipped(strip *self, strip from, trapezoid window);

#endif
