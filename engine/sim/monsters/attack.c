#include "sim/monsters/attack.h"

#include "sim/blocks.h"
#include "sim/damage.h"
#include "sim/geometry.h"
#include "sim/hitscan.h"
#include "sim/missile.h"
#include "sim/monsters/hunt.h"
#include "sim/move.h"
#include "sim/sight.h"
#include "sim/thing.h"

enum { CHARGE_SPEED = 20 * UNIT, MAX_SOULS = 20, SHOULDER_HEIGHT = 16 * UNIT };

void face_target(sim *s, thing *t) {
    if (!t->target)
        return;
    const thing *target = thing_in(s, t->target);
    t->flags &= ~FLAG_AMBUSH;
    t->angle = bearing(t, target);
    if (target->flags & FLAG_FUZZY)
        t->angle += (tp_angle)roll_spread(s, 21);
}

void fire_bullets(sim *s, thing *t, int32_t count) {
    if (!t->target)
        return;
    face_target(s, t);
    tp_angle aim = t->angle;
    tp_fixed slope = aim_at(s, t, aim, BULLET_RANGE);
    for (int32_t i = 0; i < count; i++) {
        tp_angle angle = aim + (tp_angle)roll_spread(s, 20);
        shoot(s, t, angle, BULLET_RANGE, slope, 3 * roll_die(s, 5));
    }
}

void keep_firing(sim *s, thing *t, int32_t stubbornness) {
    face_target(s, t);
    const thing *target = thing_in(s, t->target);
    if (roll(s) >= stubbornness && (target->health <= 0 || !can_see(s, t, target)))
        enter_frame(s, t, def_of(s, t)->see_frame);
}

void strike_or_throw(sim *s, thing *t, attack how) {
    if (!t->target)
        return;
    if (!how.without_turning)
        face_target(s, t);
    if (how.die && in_melee_range(s, t))
        damage_thing(s, thing_in(s, t->target), t, t, how.strength * roll_die(s, how.die));
    else if (how.missile)
        launch_at(s, t, thing_in(s, t->target), how.missile);
}

void demon_bite(sim *s, thing *t) {
    const attack bite = {.die = 10, .strength = 4};
    if (!s->rules.demon_bite_is_hitscan) {
        strike_or_throw(s, t, bite);
    } else if (t->target) {
        face_target(s, t);
        shoot(s, t, t->angle, MELEE_RANGE, 0, bite.strength * roll_die(s, bite.die));
    }
}

void launch_homing_missile(sim *s, thing *t) {
    if (!t->target)
        return;
    face_target(s, t);
    t->z = wrap_add(t->z, SHOULDER_HEIGHT);
    thing *missile = launch_at(s, t, thing_in(s, t->target), THING_REVENANT_MISSILE);
    t->z = wrap_sub(t->z, SHOULDER_HEIGHT);
    displace_thing(s, missile,
                   moved_by(position_of(missile), (tp_point){missile->speed_x, missile->speed_y}));
    missile->tracer = t->target;
}

/* A ball that explodes at once is steered all the same, and its explosion flies on. */
void mancubus_volley(sim *s, thing *t, int32_t turn, int32_t first, int32_t second) {
    const tp_angle half_spread = ANGLE_90 / 16;
    const int32_t offsets[] = {first, second};
    face_target(s, t);
    t->angle += (tp_angle)turn * half_spread;
    const thing *target = thing_in(s, t->target);
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        thing *ball = launch_at(s, t, target, THING_MANCUBUS_BALL);
        if (offsets[i])
            steer_missile(s, ball, ball->angle + (tp_angle)offsets[i] * half_spread);
    }
}

void charge(sim *s, thing *t) {
    if (!t->target)
        return;
    const thing *target = thing_in(s, t->target);
    t->flags |= FLAG_CHARGING;
    face_target(s, t);
    t->speed_x = t->speed_y = 0;
    push_thing(t, CHARGE_SPEED, t->angle);
    t->speed_z = climb_rate(s, t, target, wrap_add(target->z, target->height >> 1), CHARGE_SPEED);
}

void spit_soul(sim *s, thing *t, tp_angle angle) {
    if (s->world->soul_count > MAX_SOULS)
        return;
    tp_fixed radii = wrap_add(def_of(s, t)->radius, s->definitions.things[THING_LOST_SOUL].radius);
    tp_point at = moved_by(position_of(t), polar(4 * UNIT + wrap_mul(radii, 3) / 2, angle));
    thing *soul = spawn_thing(s, THING_LOST_SOUL, at, wrap_add(t->z, 8 * UNIT));
    if (!try_move(s, soul, at)) {
        damage_thing(s, soul, t, t, FATAL_DAMAGE);
        return;
    }
    soul->target = t->target;
    charge(s, soul);
}
