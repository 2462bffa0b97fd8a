/* What happens when the last of a kind dies. */
#ifndef SIM_MONSTERS_BOSS_H
#define SIM_MONSTERS_BOSS_H

#include "sim/sim.h"

void boss_death(sim *s, thing *t);
void keen_death(sim *s, thing *t);

/* Whether the death of all of its kind does something on this map. */
bool is_boss(const sim *s, const thing *t);

#endif
