#include "render/polygons/strip.h"

#include "base/fixed.h"

strip strip_within(strip all, int32_t left, int32_t right) {
    int32_t first = 0;
    for (int32_t high = all.count; first < high;) {
        int32_t middle = (first + high) / 2;
        if (all.parts[middle].right <= left)
            first = middle + 1;
        else
            high = middle;
    }
    int32_t end = first;
    while (left < right && end < all.count && all.parts[end].left < right)
        end++;
    return (strip){all.parts + first, end - first};
}

/* Whether `a` starts below `b`. They stay that way round for the columns before *end, which is
 * moved in to where they cross. */
static bool starts_below(edge a, edge b, int32_t left, int32_t *end) {
    edge gap = {a.slope - b.slope, a.origin - b.origin};
    bool below = edge_at(gap, left) > 0;
    if (below != (edge_at(gap, *end - 1) > 0)) {
        double crossing = -gap.origin / gap.slope;
        *end = crossing < left ? left + 1 : crossing < *end - 1 ? (int32_t)crossing + 1 : *end - 1;
    }
    return below;
}

static bool same_edge(edge a, edge b) {
    return a.slope == b.slope && a.origin == b.origin;
}

static void append(strip *self, trapezoid next) {
    trapezoid *last = &self->parts[self->count ? self->count - 1 : 0];
    if (self->count && last->right == next.left && same_edge(last->top, next.top) &&
        same_edge(last->bottom, next.bottom))
        last->right = next.right;
    else
        self->parts[self->count++] = next;
}

void strip_add_clipped(strip *self, strip from, trapezoid window) {
    for (const trapezoid *part = from.parts; part < from.parts + from.count; part++) {
        int32_t left = max_int(part->left, window.left), right = min_int(part->right, window.right);
        for (int32_t end; left < right; left = end) {
            end = right;
            edge top = starts_below(window.top, part->top, left, &end) ? window.top : part->top;
            edge bottom = starts_below(part->bottom, window.bottom, left, &end) ? window.bottom
                                                                                : part->bottom;
            if (starts_below(bottom, top, left, &end))
                append(self, (trapezoid){left, end, top, bottom});
        }
    }
}
