/* How a monster finds a target, follows it and decides to attack. */
#ifndef SIM_MONSTERS_HUNT_H
#define SIM_MONSTERS_HUNT_H

#include "sim/sim.h"

/* Makes a player whom it can see its target. */
bool find_player(sim *s, thing *t, bool all_around);

bool in_melee_range(sim *s, const thing *t);

void stand_guard(sim *s, thing *t);
void chase(sim *s, thing *t);

/* The only trace of a cry is the random number that picks among its variants. */
void cry_out(sim *s, thing *t);

#endif
