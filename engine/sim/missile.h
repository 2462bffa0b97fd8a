/* Projectiles. A missile's target is whoever fired it. */
#ifndef SIM_MISSILE_H
#define SIM_MISSILE_H

#include "sim/sim.h"

/* The missile may have exploded already. */
thing *launch_at(sim *s, thing *shooter, const thing *victim, thing_type type);

/* Straight ahead, or at a thing near that. */
void launch_ahead(sim *s, thing *shooter, thing_type type);

/* Points it, and sets its horizontal speed to match. */
void steer_missile(const sim *s, thing *missile, tp_angle angle);

/* The vertical speed that gets a thing at that speed to height z when it reaches the victim. */
tp_fixed climb_rate(sim *s, const thing *from, const thing *victim, tp_fixed z, tp_fixed speed);

void explode_missile(sim *s, thing *missile);

/* A revenant's missile trails smoke and turns towards its tracer. */
void home_in(sim *s, thing *missile);

#endif
