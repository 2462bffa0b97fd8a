/* Following a straight path through the blockmap. */
#ifndef SIM_TRACE_H
#define SIM_TRACE_H

#include "sim/sim.h"

typedef enum trace_kind {
    TRACE_LINES,
    TRACE_LINES_AND_THINGS,
    TRACE_SIGHT, /* lines, giving up at once if any is a solid wall */
} trace_kind;

/* Returns false to stop. */
typedef bool intercept_visitor(sim *s, intercept hit, void *user);

/* Sets s->ray, and visits what it meets, nearest first. Returns whether it got to the end. */
bool trace_path(sim *s, tp_point from, tp_point to, trace_kind kind, intercept_visitor *visit,
                void *user);

/* The point that many whole units ahead of a thing. */
tp_point point_ahead(const thing *t, tp_angle angle, tp_fixed range);

#endif
