/* Plane geometry in whole map units. Integers keep a search the same on every machine. */
#ifndef EXPLORE_VECTOR_H
#define EXPLORE_VECTOR_H

#include "base/angle.h"
#include "ticproof/scene.h"

#include <math.h>
#include <stdlib.h>

enum { PLAYER_RADIUS = 16, PLAYER_HEIGHT = 56, STEP_HEIGHT = 24 };

typedef struct vector {
    int32_t x, y;
} vector;

typedef struct segment {
    vector from, to;
} segment;

static inline int32_t units_of(tp_fixed value) {
    return wrap_add(value, UNIT / 2) >> FRACTION_BITS;
}

static inline vector vector_of(tp_point point) {
    return (vector){units_of(point.x), units_of(point.y)};
}

static inline segment segment_of(const tp_line *line) {
    return (segment){vector_of(line->start), vector_of(line->end)};
}

static inline vector plus(vector a, vector b) {
    return (vector){a.x + b.x, a.y + b.y};
}

static inline vector minus(vector a, vector b) {
    return (vector){a.x - b.x, a.y - b.y};
}

static inline int64_t dot(vector a, vector b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static inline int32_t length_of(vector v) {
    return (int32_t)sqrt((double)dot(v, v));
}

static inline int32_t distance(vector a, vector b) {
    return length_of(minus(a, b));
}

static inline vector scaled(vector v, int64_t times, int64_t over) {
    return over ? (vector){(int32_t)(v.x * times / over), (int32_t)(v.y * times / over)} : v;
}

static inline vector middle_of(segment line) {
    return plus(line.from, scaled(minus(line.to, line.from), 1, 2));
}

static inline vector with_length(vector v, int32_t length) {
    return scaled(v, length, length_of(v));
}

static inline tp_angle direction_of(vector v) {
    v = with_length(v, UNIT);
    return angle_of(v.x, v.y);
}

static inline vector heading(tp_angle angle, int32_t length) {
    return scaled((vector){cosine(angle), sine(angle)}, length, UNIT);
}

/* Positive to the right, which is a line's front. */
static inline int64_t side_of(segment line, vector at) {
    vector along = minus(line.to, line.from);
    return dot((vector){along.y, -along.x}, minus(at, line.from));
}

static inline bool segments_cross(segment a, segment b) {
    return (side_of(a, b.from) > 0) != (side_of(a, b.to) > 0) &&
           (side_of(b, a.from) > 0) != (side_of(b, a.to) > 0);
}

/* Whether it passes through the inside of the square around `centre`. */
static inline bool segment_cuts_square(segment line, vector centre, int32_t radius) {
    vector along = minus(line.to, line.from);
    vector doubled = minus(plus(line.from, line.to), plus(centre, centre));
    return abs(doubled.x) < abs(along.x) + 2 * radius &&
           abs(doubled.y) < abs(along.y) + 2 * radius &&
           llabs(side_of(line, centre)) < (int64_t)radius * (abs(along.x) + abs(along.y));
}

/* The point nearest to `at` that keeps `margin` from both ends, or else the middle. */
static inline vector nearest_on(segment line, vector at, int32_t margin) {
    vector along = minus(line.to, line.from);
    int32_t length = max_int(length_of(along), 1);
    int32_t offset = (int32_t)(dot(minus(at, line.from), along) / length);
    margin = min_int(margin, length / 2);
    return plus(line.from, scaled(along, clamp_int(offset, margin, length - margin), length));
}

#endif
