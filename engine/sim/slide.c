#include "sim/slide.h"

#include "sim/geometry.h"
#include "sim/move.h"
#include "sim/trace.h"

enum { CLEARANCE = UNIT / 32, MAX_DEFLECTIONS = 2 };

typedef struct obstacle {
    const thing *mover;
    const tp_line *line;
    tp_fixed fraction;
} obstacle;

static bool blocks_slide(sim *s, const tp_line *line, const thing *t) {
    if (!(line->flags & TP_LINE_TWO_SIDED))
        return !line_side(line, t->x, t->y);
    const opening *gap = measure_opening(s, line);
    return gap->range < t->height || wrap_sub(gap->top, t->z) < t->height ||
           wrap_sub(gap->bottom, t->z) > MAX_STEP;
}

static bool note_obstacle(sim *s, intercept hit, void *user) {
    obstacle *nearest = user;
    const tp_line *line = line_at(s, hit.line);
    if (!blocks_slide(s, line, nearest->mover))
        return true;
    if (hit.fraction < nearest->fraction) {
        nearest->fraction = hit.fraction;
        nearest->line = line;
    }
    return false;
}

/* Traces from the three corners that lead the way. */
static obstacle find_obstacle(sim *s, const thing *t) {
    tp_box box = box_around(position_of(t), t->radius);
    bool east = t->speed_x > 0, north = t->speed_y > 0;
    tp_point lead = {east ? box.right : box.left, north ? box.top : box.bottom};
    tp_point trail = {east ? box.left : box.right, north ? box.bottom : box.top};
    tp_point corners[] = {lead, {trail.x, lead.y}, {lead.x, trail.y}};
    obstacle nearest = {t, nullptr, UNIT + 1};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        trace_path(s, corners[i], moved_by(corners[i], (tp_point){t->speed_x, t->speed_y}),
                   TRACE_LINES, note_obstacle, &nearest);
    return nearest;
}

static tp_point along_wall(const thing *t, const tp_line *wall, tp_point move) {
    if (wall->dx == 0)
        return (tp_point){0, move.y};
    if (wall->dy == 0)
        return (tp_point){move.x, 0};
    tp_angle direction = angle_of(wall->dx, wall->dy);
    if (line_side(wall, t->x, t->y))
        direction += ANGLE_180;
    tp_angle between = angle_of(move.x, move.y) - direction;
    if (between > ANGLE_180)
        between += ANGLE_180;
    return polar(fixed_mul(rough_length(move.x, move.y), cosine(between)), direction);
}

static tp_point share_of_speed(const thing *t, tp_fixed share) {
    return (tp_point){fixed_mul(t->speed_x, share), fixed_mul(t->speed_y, share)};
}

static bool try_offset(sim *s, thing *t, tp_point offset) {
    return try_move(s, t, moved_by(position_of(t), offset));
}

void slide_move(sim *s, thing *t) {
    for (int deflections = 0; deflections < MAX_DEFLECTIONS; deflections++) {
        obstacle wall = find_obstacle(s, t);
        if (!wall.line || (wall.fraction > CLEARANCE &&
                           !try_offset(s, t, share_of_speed(t, wall.fraction - CLEARANCE))))
            break;
        if (wall.fraction == UNIT)
            return;
        tp_point rest = along_wall(t, wall.line, share_of_speed(t, UNIT - wall.fraction));
        t->speed_x = rest.x;
        t->speed_y = rest.y;
        if (try_offset(s, t, rest))
            return;
    }
    if (!try_offset(s, t, (tp_point){0, t->speed_y}))
        try_offset(s, t, (tp_point){t->speed_x, 0});
}
