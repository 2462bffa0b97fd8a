#include "sim/trace.h"

#include "sim/blocks.h"
#include "sim/geometry.h"
#include "sim/overflow.h"
#include "sim/usage.h"

enum { MAX_CELLS = 64, SHORT_RAY = 16 * UNIT, BLOCK_MASK = (1 << BLOCK_SHIFT) - 1 };

static void add_intercept(sim *s, intercept hit) {
    int32_t index = s->intercept_count++;
    intercept *list = sim_reserve(s, &s->intercepts, sizeof hit * (size_t)s->intercept_count);
    list[index] = hit;
    if (index >= TP_ORIGINAL_INTERCEPTS)
        spill_intercept(s, index, &hit);
}

static bool ray_crosses(const ray *r, const tp_line *line) {
    if (r->dx > SHORT_RAY || r->dy > SHORT_RAY || r->dx < -SHORT_RAY || r->dy < -SHORT_RAY)
        return ray_side(r, line->start.x, line->start.y) != ray_side(r, line->end.x, line->end.y);
    return line_side(line, r->x, r->y) !=
           line_side(line, wrap_add(r->x, r->dx), wrap_add(r->y, r->dy));
}

static bool gather_lines(sim *s, int32_t cell, trace_kind kind) {
    if (cell == TP_NONE)
        return true;
    const ray path = s->ray;
    const uint64_t mark = s->mark;
    for (const int32_t *index = lines_in_cell(s, cell); *index != TP_NONE; index++) {
        if (s->line_marks[*index] == mark)
            continue;
        s->line_marks[*index] = mark;
        const tp_line *line = line_at(s, *index);
        if (!ray_crosses(&path, line))
            continue;
        ray along = ray_of(line);
        tp_fixed fraction = crossing_fraction(&path, &along);
        if (fraction < 0)
            continue;
        if (kind == TRACE_SIGHT && fraction < UNIT && line->sectors[1] == TP_NONE)
            return false;
        add_intercept(s, (intercept){fraction, *index, 0});
    }
    return true;
}

/* A thing stands in the way as the diagonal of its box that lies most across the ray. */
ALWAYS_INLINE bool gather_thing(sim *s, thing *t, void *) {
    const ray *path = &s->ray;
    tp_box box = box_around(position_of(t), t->radius);
    bool rising = (path->dx ^ path->dy) > 0;
    tp_fixed left_y = rising ? box.top : box.bottom, right_y = rising ? box.bottom : box.top;
    if (ray_side(path, box.left, left_y) == ray_side(path, box.right, right_y))
        return true;
    ray diagonal = {box.left, left_y, wrap_sub(box.right, box.left), wrap_sub(right_y, left_y)};
    tp_fixed fraction = crossing_fraction(path, &diagonal);
    if (fraction >= 0)
        add_intercept(s, (intercept){fraction, TP_NONE, id_of(s, t)});
    return true;
}

/* Progress along one axis of the blockmap. */
typedef struct axis {
    int32_t cell, last_cell, step;
    tp_fixed other, other_step; /* the other coordinate, in cells, at the next boundary */
} axis;

static axis begin_axis(tp_fixed from, tp_fixed to, tp_fixed other_from, tp_fixed other_to) {
    enum { TO_CELLS = BLOCK_SHIFT - FRACTION_BITS };
    axis a = {.cell = from >> BLOCK_SHIFT, .last_cell = to >> BLOCK_SHIFT};
    tp_fixed to_boundary = UNIT, within = (from >> TO_CELLS) & (UNIT - 1);
    a.step = (a.last_cell > a.cell) - (a.last_cell < a.cell);
    a.other_step = 256 * UNIT;
    if (a.step) {
        to_boundary = a.step > 0 ? UNIT - within : within;
        a.other_step = fixed_div(wrap_sub(other_to, other_from), wrap_abs(wrap_sub(to, from)));
    }
    a.other = wrap_add(other_from >> TO_CELLS, fixed_mul(to_boundary, a.other_step));
    return a;
}

static bool advance_axis(axis *a, const axis *other) {
    if (a->other >> FRACTION_BITS != other->cell)
        return false;
    a->other = wrap_add(a->other, a->other_step);
    a->cell += a->step;
    return true;
}

/* A path through a cell's very corner gets stuck, and meets that cell's things again and again:
 * the usual cause of an intercepts overflow. */
static bool gather(sim *s, tp_point from, tp_point to, trace_kind kind) {
    const block_grid *grid = &s->world->grid;
    tp_point shift = {wrap_neg(grid->x), wrap_neg(grid->y)};
    from = moved_by(from, shift);
    to = moved_by(to, shift);
    axis x = begin_axis(from.x, to.x, from.y, to.y), y = begin_axis(from.y, to.y, from.x, to.x);
    for (int32_t count = 0; count < MAX_CELLS; count++) {
        if (!gather_lines(s, cell_at(s, x.cell, y.cell), kind))
            return false;
        if (kind == TRACE_LINES_AND_THINGS)
            visit_cell(s, cell_at(s, x.cell, y.cell), gather_thing, nullptr);
        if (x.cell == x.last_cell && y.cell == y.last_cell)
            break;
        if (!advance_axis(&x, &y))
            advance_axis(&y, &x);
    }
    return true;
}

/* Most paths end at one of the first few, so picking the nearest each time beats sorting. */
static bool visit_nearest_first(sim *s, intercept_visitor *visit, void *user) {
    for (int32_t left = s->intercept_count; left > 0; left--) {
        intercept *list = s->intercepts.data, *nearest = list;
        for (int32_t i = 1; i < s->intercept_count; i++)
            if (list[i].fraction < nearest->fraction)
                nearest = &list[i];
        intercept hit = *nearest;
        if (hit.fraction > UNIT)
            break;
        nearest->fraction = INT32_MAX;
        if (!visit(s, hit, user))
            return false;
    }
    return true;
}

static tp_fixed off_boundary(tp_fixed at, tp_fixed origin) {
    return wrap_sub(at, origin) & BLOCK_MASK ? at : wrap_add(at, UNIT);
}

bool trace_path(sim *s, tp_point from, tp_point to, trace_kind kind, intercept_visitor *visit,
                void *user) {
    from.x = off_boundary(from.x, s->world->grid.x);
    from.y = off_boundary(from.y, s->world->grid.y);
    s->ray = (ray){from.x, from.y, wrap_sub(to.x, from.x), wrap_sub(to.y, from.y)};
    s->intercept_count = 0;
    s->mark++;
    bool open = gather(s, from, to, kind);
    note_usage(s, TP_TABLE_INTERCEPTS, s->intercept_count, from.x, from.y);
    return open && visit_nearest_first(s, visit, user);
}

tp_point point_ahead(const thing *t, tp_angle angle, tp_fixed range) {
    return moved_by(position_of(t), polar(range & -UNIT, angle));
}
