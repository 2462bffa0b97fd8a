#include "sim/monsters/walk.h"

#include "sim/geometry.h"
#include "sim/move.h"
#include "sim/specials/trigger.h"

enum { EAST, NORTH_EAST, NORTH, NORTH_WEST, WEST, SOUTH_WEST, SOUTH, SOUTH_EAST };
enum { DIAGONAL = 47000, NEAR_ENOUGH = 10 * UNIT, NOWHERE = 1 << NO_DIRECTION };

tp_point next_step(const sim *s, const thing *t) {
    static const tp_point strides[NO_DIRECTION] = {
        {UNIT, 0},  {DIAGONAL, DIAGONAL},   {0, UNIT},  {-DIAGONAL, DIAGONAL},
        {-UNIT, 0}, {-DIAGONAL, -DIAGONAL}, {0, -UNIT}, {DIAGONAL, -DIAGONAL},
    };
    int32_t speed = def_of(s, t)->speed;
    tp_point stride = strides[t->direction];
    return moved_by(position_of(t),
                    (tp_point){wrap_mul(speed, stride.x), wrap_mul(speed, stride.y)});
}

static bool push_touched_lines(sim *s, thing *t) {
    bool opened = false;
    while (s->move.touched_count > 0) {
        t->direction = NO_DIRECTION;
        opened |= use_line(s, s->move.touched[--s->move.touched_count], t);
    }
    return opened;
}

/* Returns whether it got on: by moving, by floating up or down, or by opening a door.
 * `barred` has a bit for each direction that has just failed, and would only fail again. */
static bool take_step(sim *s, thing *t, uint32_t *barred) {
    bool only_looks = !acts_on_things(t) && !s->lists.has_missing_back_side;
    if (try_move(s, t, next_step(s, t))) {
        t->flags &= ~FLAG_ADJUSTING_HEIGHT;
        if (!(t->flags & FLAG_FLOATS))
            t->z = t->floor;
        return true;
    }
    if (!(t->flags & FLAG_FLOATS) || !s->move.fits) {
        only_looks &= s->move.touched_count == 0;
        *barred = only_looks ? *barred | 1u << t->direction : NOWHERE;
        return push_touched_lines(s, t);
    }
    t->z = wrap_add(t->z, t->z < s->move.floor ? FLOAT_SPEED : -FLOAT_SPEED);
    t->flags |= FLAG_ADJUSTING_HEIGHT;
    return true;
}

static inline bool set_off(sim *s, thing *t, int32_t direction, uint32_t *barred) {
    t->direction = direction;
    if ((*barred >> direction & 1) || !take_step(s, t, barred))
        return false;
    t->steps = roll(s) & 15;
    return true;
}

static int32_t along_axis(tp_fixed distance, int32_t positive, int32_t negative) {
    return distance > NEAR_ENOUGH ? positive : distance < -NEAR_ENOUGH ? negative : NO_DIRECTION;
}

static void choose_among(sim *s, thing *t, uint32_t barred) {
    const thing *target = thing_in(s, t->target);
    tp_fixed dx = wrap_sub(target->x, t->x), dy = wrap_sub(target->y, t->y);
    int32_t old = t->direction, back = old == NO_DIRECTION ? old : old ^ 4;
    int32_t axes[2] = {along_axis(dx, EAST, WEST), along_axis(dy, NORTH, SOUTH)};

    if (axes[0] != NO_DIRECTION && axes[1] != NO_DIRECTION) {
        int32_t diagonal =
            dy < 0 ? (dx > 0 ? SOUTH_EAST : SOUTH_WEST) : (dx > 0 ? NORTH_EAST : NORTH_WEST);
        if (diagonal != back && set_off(s, t, diagonal, &barred))
            return;
    }
    int first = roll(s) > 200 || wrap_abs(dy) > wrap_abs(dx);
    if ((axes[first] != back && set_off(s, t, axes[first], &barred)) ||
        (axes[!first] != back && set_off(s, t, axes[!first], &barred)) ||
        set_off(s, t, old, &barred))
        return;

    bool anticlockwise = roll(s) & 1;
    if (back == NO_DIRECTION) /* the last try's leftovers count, so it must be made */
        barred &= ~(1u << (anticlockwise ? SOUTH_EAST : EAST));
    for (int32_t i = 0; i < NO_DIRECTION; i++) {
        int32_t direction = anticlockwise ? i : SOUTH_EAST - i;
        if (direction != back && set_off(s, t, direction, &barred))
            return;
    }
    if (!set_off(s, t, back, &barred))
        t->direction = NO_DIRECTION;
}

void choose_direction(sim *s, thing *t) {
    choose_among(s, t, NOWHERE);
}

void walk_on(sim *s, thing *t) {
    uint32_t barred = NOWHERE;
    if (--t->steps < 0 || t->direction == NO_DIRECTION || !take_step(s, t, &barred))
        choose_among(s, t, barred);
}
