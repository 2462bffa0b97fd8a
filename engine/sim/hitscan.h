/* Attacks that arrive at once. */
#ifndef SIM_HITSCAN_H
#define SIM_HITSCAN_H

#include "sim/sim.h"

/* The slope to the first thing in that direction, which is left in s->shot.victim; or 0. */
tp_fixed aim_at(sim *s, thing *shooter, tp_angle angle, tp_fixed range);

/* The same, trying a little to each side too. *angle is set to the direction that found one. */
tp_fixed aim_widely(sim *s, thing *shooter, tp_angle *angle);

void shoot(sim *s, thing *shooter, tp_angle angle, tp_fixed range, tp_fixed slope, int32_t damage);

void spawn_puff(sim *s, tp_point at, tp_fixed z);

#endif
