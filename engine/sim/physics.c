#include "sim/physics.h"

#include "sim/geometry.h"
#include "sim/missile.h"
#include "sim/move.h"
#include "sim/slide.h"
#include "sim/thing.h"

enum {
    MAX_SPEED = 30 * UNIT,
    STOP_SPEED = UNIT / 16,
    FRICTION = 0xE800,
    GRAVITY = UNIT,
    HARD_LANDING = -8 * UNIT,
    RUN_FRAMES = 4,
};

static bool slower_than(const thing *t, tp_fixed limit) {
    return t->speed_x > -limit && t->speed_x < limit && t->speed_y > -limit && t->speed_y < limit;
}

static void apply_friction(sim *s, thing *t, const player *p) {
    if (p && (p->cheats & CHEAT_NO_MOMENTUM)) {
        t->speed_x = t->speed_y = 0;
        return;
    }
    if ((t->flags & (FLAG_MISSILE | FLAG_CHARGING)) || t->z > t->floor)
        return;
    /* A corpse that hangs half off a step keeps sliding. */
    if ((t->flags & FLAG_CORPSE) && !slower_than(t, UNIT / 4 + 1) &&
        t->floor != s->planes[t->sector].floor)
        return;
    if (!slower_than(t, STOP_SPEED) || (p && (p->forward || p->side))) {
        t->speed_x = fixed_mul(t->speed_x, FRICTION);
        t->speed_y = fixed_mul(t->speed_y, FRICTION);
        return;
    }
    /* A voodoo doll that stops ends the real body's running too. */
    if (p && (uint32_t)(body_of(s, p)->frame - FRAME_PLAYER_RUN) < RUN_FRAMES)
        enter_frame(s, body_of(s, p), FRAME_PLAYER_STAND);
    t->speed_x = t->speed_y = 0;
}

static bool stopped_by_sky(const sim *s) {
    int32_t line = s->move.ceiling_line;
    return line != TP_NONE && has_sky(s, line_at(s, line)->sectors[1]);
}

/* Only a fast move north or east is split in two; one south or west can jump a thin line. */
static void move_horizontally(sim *s, thing *t) {
    t->speed_x = clamp_int(t->speed_x, -MAX_SPEED, MAX_SPEED);
    t->speed_y = clamp_int(t->speed_y, -MAX_SPEED, MAX_SPEED);
    tp_point left = {t->speed_x, t->speed_y};
    do {
        bool split = left.x > MAX_SPEED / 2 || left.y > MAX_SPEED / 2;
        tp_point step = split ? (tp_point){left.x / 2, left.y / 2} : left;
        left = split ? (tp_point){left.x >> 1, left.y >> 1} : (tp_point){0, 0};
        if (try_move(s, t, moved_by(position_of(t), step)))
            continue;
        if (t->player != TP_NONE) {
            slide_move(s, t);
        } else if (!(t->flags & FLAG_MISSILE)) {
            t->speed_x = t->speed_y = 0;
        } else if (stopped_by_sky(s)) {
            remove_thing(s, t);
            return;
        } else {
            explode_missile(s, t);
        }
    } while (left.x || left.y);
    apply_friction(s, t, player_of(s, t));
}

static void float_towards(thing *t, const thing *target) {
    tp_fixed rise = wrap_sub(wrap_add(target->z, t->height >> 1), t->z);
    tp_fixed distance = distance_between(target, t);
    if (rise < 0 && distance < wrap_mul(rise, -3))
        t->z = wrap_sub(t->z, FLOAT_SPEED);
    else if (rise > 0 && distance < wrap_mul(rise, 3))
        t->z = wrap_add(t->z, FLOAT_SPEED);
}

static void bounce_if_charging(thing *t) {
    if (t->flags & FLAG_CHARGING)
        t->speed_z = wrap_neg(t->speed_z);
}

static void land(sim *s, thing *t) {
    if (s->rules.souls_bounce_off_floors)
        bounce_if_charging(t);
    if (t->speed_z < HARD_LANDING && t->player != TP_NONE)
        player_of(s, t)->view_rise = t->speed_z >> 3;
    t->speed_z = max_int(t->speed_z, 0);
    t->z = t->floor;
    if (!s->rules.souls_bounce_off_floors)
        bounce_if_charging(t);
}

static bool explodes_on_planes(const thing *t) {
    return (t->flags & (FLAG_MISSILE | FLAG_NO_CLIP)) == FLAG_MISSILE;
}

static void move_vertically(sim *s, thing *t) {
    if (t->z < t->floor && t->player != TP_NONE) {
        player *p = player_of(s, t); /* the eye lags behind a step up */
        p->view_height = wrap_sub(p->view_height, wrap_sub(t->floor, t->z));
        p->view_rise = wrap_sub(EYE_HEIGHT, p->view_height) >> 3;
    }
    t->z = wrap_add(t->z, t->speed_z);
    if ((t->flags & (FLAG_FLOATS | FLAG_CHARGING | FLAG_ADJUSTING_HEIGHT)) == FLAG_FLOATS &&
        t->target)
        float_towards(t, thing_in(s, t->target));

    if (t->z <= t->floor) {
        land(s, t);
        if (explodes_on_planes(t)) {
            explode_missile(s, t);
            return;
        }
    } else if (!(t->flags & FLAG_NO_GRAVITY)) {
        t->speed_z = t->speed_z ? wrap_sub(t->speed_z, GRAVITY) : -2 * GRAVITY;
    }
    if (top_of(t) > t->ceiling) {
        t->speed_z = min_int(t->speed_z, 0);
        t->z = wrap_sub(t->ceiling, t->height);
        bounce_if_charging(t);
        if (explodes_on_planes(t))
            explode_missile(s, t);
    }
}

void apply_physics(sim *s, thing *t) {
    if (t->speed_x || t->speed_y) {
        move_horizontally(s, t);
    } else if (t->flags & FLAG_CHARGING) {
        t->flags &= ~FLAG_CHARGING;
        t->speed_z = 0;
        enter_frame(s, t, def_of(s, t)->spawn_frame);
    }
    if ((t->z != t->floor || t->speed_z) && !is_removed(t))
        move_vertically(s, t);
}
