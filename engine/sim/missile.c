#include "sim/missile.h"

#include "sim/blocks.h"
#include "sim/geometry.h"
#include "sim/hitscan.h"
#include "sim/move.h"
#include "sim/thing.h"

enum { MUZZLE_HEIGHT = 32 * UNIT, HOMING_TURN = 0x0C000000, HOMING_HEIGHT = 40 * UNIT };

void steer_missile(const sim *s, thing *missile, tp_angle angle) {
    missile->angle = angle;
    missile->speed_x = missile->speed_y = 0;
    push_thing(missile, def_of(s, missile)->speed, angle);
}

tp_fixed climb_rate(sim *s, const thing *from, const thing *victim, tp_fixed z, tp_fixed speed) {
    int32_t tics = sim_divide(s, distance_between(from, victim), speed, "a missile's speed");
    return wrap_sub(z, from->z) / max_int(tics, 1);
}

void explode_missile(sim *s, thing *missile) {
    missile->speed_x = missile->speed_y = missile->speed_z = 0;
    enter_frame(s, missile, def_of(s, missile)->death_frame);
    hasten_frame(s, missile, 3);
    missile->flags &= ~FLAG_MISSILE;
}

static thing *spawn_missile(sim *s, const thing *shooter, thing_type type) {
    thing *missile =
        spawn_thing(s, type, position_of(shooter), wrap_add(shooter->z, MUZZLE_HEIGHT));
    missile->target = id_of(s, shooter);
    return missile;
}

/* Half a tic's flight gives a missile that explodes at once a side to push from. */
static void leave_muzzle(sim *s, thing *missile) {
    hasten_frame(s, missile, 3);
    tp_point half_way = {missile->speed_x >> 1, missile->speed_y >> 1};
    displace_thing(s, missile, moved_by(position_of(missile), half_way));
    missile->z = wrap_add(missile->z, missile->speed_z >> 1);
    if (!try_move(s, missile, position_of(missile)))
        explode_missile(s, missile);
}

thing *launch_at(sim *s, thing *shooter, const thing *victim, thing_type type) {
    thing *missile = spawn_missile(s, shooter, type);
    tp_angle angle = bearing(shooter, victim);
    if (victim->flags & FLAG_FUZZY)
        angle += (tp_angle)roll_spread(s, 20);
    steer_missile(s, missile, angle);
    missile->speed_z = climb_rate(s, shooter, victim, victim->z, def_of(s, missile)->speed);
    leave_muzzle(s, missile);
    return missile;
}

void launch_ahead(sim *s, thing *shooter, thing_type type) {
    tp_angle angle = 0;
    tp_fixed slope = aim_widely(s, shooter, &angle);
    thing *missile = spawn_missile(s, shooter, type);
    steer_missile(s, missile, angle);
    missile->speed_z = fixed_mul(def_of(s, missile)->speed, slope);
    leave_muzzle(s, missile);
}

static tp_angle turn_towards(tp_angle angle, tp_angle goal) {
    if (goal - angle > ANGLE_180)
        return angle - goal < HOMING_TURN ? goal : angle - HOMING_TURN;
    return goal - angle < HOMING_TURN ? goal : angle + HOMING_TURN;
}

/* It counts the game's tics rather than the level's, so pauses and intermissions shift it. */
void home_in(sim *s, thing *missile) {
    if (s->world->campaign.tic & 3)
        return;
    spawn_puff(s, position_of(missile), missile->z);
    tp_point behind = {wrap_sub(missile->x, missile->speed_x),
                       wrap_sub(missile->y, missile->speed_y)};
    thing *smoke = spawn_thing(s, THING_SMOKE, behind, missile->z);
    smoke->speed_z = UNIT;
    hasten_frame(s, smoke, 3);

    const thing *prey = thing_in(s, missile->tracer);
    if (prey->health <= 0)
        return;
    steer_missile(s, missile, turn_towards(missile->angle, bearing(missile, prey)));
    tp_fixed wanted =
        climb_rate(s, missile, prey, wrap_add(prey->z, HOMING_HEIGHT), def_of(s, missile)->speed);
    missile->speed_z = wrap_add(missile->speed_z, wanted < missile->speed_z ? -UNIT / 8 : UNIT / 8);
}
