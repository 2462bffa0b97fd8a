#include "render/mappers/triangle.h"

#include <math.h>

static void put_in_order(corner *left, corner *right) {
    if (left->x > right->x) {
        corner other = *left;
        *left = *right;
        *right = other;
    }
}

static corner snapped(corner at) {
    return (corner){round(at.x * SUBPIXELS) / SUBPIXELS, round(at.y * SUBPIXELS) / SUBPIXELS};
}

/* Where edges meet on a pixel's centre, rounding must not put some above it and some below. */
static edge edge_between(corner left, corner right) {
    const double nudge = 0x1p-20;
    double slope = (right.y - left.y) / (right.x - left.x);
    return (edge){slope, left.y + (0.5 - left.x) * slope - nudge};
}

strip triangle_strip(corner a, corner b, corner c, trapezoid parts[2]) {
    a = snapped(a), b = snapped(b), c = snapped(c);
    put_in_order(&a, &b);
    put_in_order(&b, &c);
    put_in_order(&a, &b);
    bool bent_at_top = (b.y - a.y) * (c.x - a.x) < (c.y - a.y) * (b.x - a.x);
    const corner path[] = {a, b, c};
    strip whole = {parts, 0};
    for (int32_t i = 0; i < 2; i++) {
        int32_t left = (int32_t)ceil(path[i].x - 0.5), right = (int32_t)ceil(path[i + 1].x - 0.5);
        if (left == right)
            continue;
        edge bent = edge_between(path[i], path[i + 1]), straight = edge_between(a, c);
        parts[whole.count++] = bent_at_top ? (trapezoid){left, right, bent, straight}
                                           : (trapezoid){left, right, straight, bent};
    }
    return whole;
}
