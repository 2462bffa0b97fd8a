/* How a monster picks its way. */
#ifndef SIM_MONSTERS_WALK_H
#define SIM_MONSTERS_WALK_H

#include "sim/sim.h"

/* Where its next step would take it. It must have a direction. */
tp_point next_step(const sim *s, const thing *t);

/* Takes the next step, or when that is blocked or the last, chooses anew. */
void walk_on(sim *s, thing *t);

/* Turns to the best direction towards its target in which it can step, and steps. */
void choose_direction(sim *s, thing *t);

#endif
