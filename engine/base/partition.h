/* Which side of a BSP partition a point is on, with the original's rounding. */
#ifndef BASE_PARTITION_H
#define BASE_PARTITION_H

#include "base/fixed.h"
#include "ticproof/scene.h"

/* 0 in front of the line through `origin` along `delta` (to its right), 1 behind it. */
static inline int partition_side(tp_point origin, tp_point delta, tp_fixed x, tp_fixed y) {
    if (delta.x == 0)
        return x <= origin.x ? delta.y > 0 : delta.y < 0;
    if (delta.y == 0)
        return y <= origin.y ? delta.x < 0 : delta.x > 0;
    tp_fixed dx = wrap_sub(x, origin.x), dy = wrap_sub(y, origin.y);
    if ((delta.y ^ delta.x ^ dx ^ dy) < 0)
        return (delta.y ^ dx) < 0;
    return fixed_mul(dy, delta.x >> FRACTION_BITS) >= fixed_mul(delta.y >> FRACTION_BITS, dx);
}

static inline int node_side(const tp_node *node, tp_fixed x, tp_fixed y) {
    return partition_side((tp_point){node->x, node->y}, (tp_point){node->dx, node->dy}, x, y);
}

#endif
