/* Harm and death. */
#ifndef SIM_DAMAGE_H
#define SIM_DAMAGE_H

#include "sim/sim.h"

enum { FATAL_DAMAGE = 10000 };

/* The weapon is what pushes the victim away, and the culprit is who gets the blame. Either may be
 * nullptr. */
void damage_thing(sim *s, thing *victim, const thing *weapon, const thing *culprit, int32_t damage);

/* Hurts what can see the centre, less by one for each unit of distance. */
void explode_around(sim *s, thing *centre, thing *owner, int32_t damage);

#endif
