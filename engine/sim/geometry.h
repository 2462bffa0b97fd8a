/* Sides, crossings and distances. Each test rounds in its own way, and demos depend on all. */
#ifndef SIM_GEOMETRY_H
#define SIM_GEOMETRY_H

#include "base/partition.h"
#include "sim/sim.h"

static inline tp_fixed rough_length(tp_fixed dx, tp_fixed dy) {
    dx = wrap_abs(dx);
    dy = wrap_abs(dy);
    return wrap_sub(wrap_add(dx, dy), min_int(dx, dy) >> 1);
}

static inline tp_fixed distance_between(const thing *a, const thing *b) {
    return rough_length(wrap_sub(b->x, a->x), wrap_sub(b->y, a->y));
}

static inline tp_angle bearing(const thing *from, const thing *to) {
    return angle_of(wrap_sub(to->x, from->x), wrap_sub(to->y, from->y));
}

static inline tp_fixed top_of(const thing *t) {
    return wrap_add(t->z, t->height);
}

static inline tp_point position_of(const thing *t) {
    return (tp_point){t->x, t->y};
}

static inline tp_point polar(tp_fixed length, tp_angle angle) {
    return (tp_point){fixed_mul(length, cosine(angle)), fixed_mul(length, sine(angle))};
}

static inline tp_point moved_by(tp_point from, tp_point offset) {
    return (tp_point){wrap_add(from.x, offset.x), wrap_add(from.y, offset.y)};
}

static inline void push_thing(thing *t, tp_fixed force, tp_angle angle) {
    tp_point push = polar(force, angle);
    t->speed_x = wrap_add(t->speed_x, push.x);
    t->speed_y = wrap_add(t->speed_y, push.y);
}

static inline tp_box box_around(tp_point centre, tp_fixed radius) {
    return (tp_box){wrap_add(centre.y, radius), wrap_sub(centre.y, radius),
                    wrap_sub(centre.x, radius), wrap_add(centre.x, radius)};
}

static inline bool boxes_overlap(const tp_box *a, const tp_box *b) {
    return (((int64_t)b->left - a->right) & ((int64_t)a->left - b->right) &
            ((int64_t)b->bottom - a->top) & ((int64_t)a->bottom - b->top)) < 0;
}

static inline ray ray_of(const tp_line *line) {
    return (ray){line->start.x, line->start.y, line->dx, line->dy};
}

/* 0 in front, 1 behind. */
static inline int line_side(const tp_line *line, tp_fixed x, tp_fixed y) {
    if (line->dx == 0 || line->dy == 0)
        return partition_side(line->start, (tp_point){line->dx, line->dy}, x, y);
    return fixed_mul(wrap_sub(y, line->start.y), line->dx >> FRACTION_BITS) >=
           fixed_mul(line->dy >> FRACTION_BITS, wrap_sub(x, line->start.x));
}

static inline int ray_side(const ray *r, tp_fixed x, tp_fixed y) {
    if (r->dx == 0 || r->dy == 0)
        return partition_side((tp_point){r->x, r->y}, (tp_point){r->dx, r->dy}, x, y);
    tp_fixed dx = wrap_sub(x, r->x), dy = wrap_sub(y, r->y);
    if ((r->dy ^ r->dx ^ dx ^ dy) < 0)
        return (r->dy ^ dx) < 0;
    return fixed_mul(dy >> 8, r->dx >> 8) >= fixed_mul(r->dy >> 8, dx >> 8);
}

static inline bool line_crosses_box(const tp_line *line, const tp_box *box) {
    if (!boxes_overlap(box, &line->box))
        return false;
    if ((line->dx == 0) | (line->dy == 0))
        return true;
    bool rises = (line->dx ^ line->dy) >= 0;
    return line_side(line, rises ? box->left : box->right, box->top) !=
           line_side(line, rises ? box->right : box->left, box->bottom);
}

/* How far along `path` it meets `other`, as a fraction; 0 if they are parallel. */
static inline tp_fixed crossing_fraction(const ray *path, const ray *other) {
    tp_fixed across =
        wrap_sub(fixed_mul(other->dy >> 8, path->dx), fixed_mul(other->dx >> 8, path->dy));
    if (across == 0)
        return 0;
    return fixed_div(wrap_add(fixed_mul(wrap_sub(other->x, path->x) >> 8, other->dy),
                              fixed_mul(wrap_sub(path->y, other->y) >> 8, other->dx)),
                     across);
}

static inline opening opening_between(const tp_sector_look *a, const tp_sector_look *b) {
    tp_fixed bottom = max_int(a->floor, b->floor), top = min_int(a->ceiling, b->ceiling);
    return (opening){min_int(a->floor, b->floor), bottom, top, wrap_sub(top, bottom)};
}

/* With no back side only the range is set, and the rest is left from the last line measured. */
static inline const opening *measure_opening(sim *s, const tp_line *line) {
    opening *gap = &s->world->campaign.opening;
    if (line->sectors[1] == TP_NONE)
        gap->range = 0;
    else
        *gap = opening_between(&s->planes[line->sectors[0]], &s->planes[line->sectors[1]]);
    return gap;
}

/* Which of a line's floor and ceiling are steps that can block a view or a shot. */
typedef struct steps {
    bool floor, ceiling;
} steps;

static inline steps steps_of(const sim *s, const tp_line *line) {
    if (line->sectors[1] == TP_NONE)
        return (steps){true, true};
    const tp_sector_look *a = &s->planes[line->sectors[0]], *b = &s->planes[line->sectors[1]];
    return (steps){a->floor != b->floor, a->ceiling != b->ceiling};
}

/* The slopes that can be seen from height z. */
typedef struct window {
    tp_fixed z, top, bottom;
} window;

/* Looks through a gap at that distance. Returns whether anything can still be seen. */
static inline bool narrow_window(window *view, const opening *gap, steps step, tp_fixed distance) {
    if (step.floor)
        view->bottom = max_int(view->bottom, fixed_div(wrap_sub(gap->bottom, view->z), distance));
    if (step.ceiling)
        view->top = min_int(view->top, fixed_div(wrap_sub(gap->top, view->z), distance));
    return view->top > view->bottom;
}

#endif
