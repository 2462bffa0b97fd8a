/* The last boss: an eye that spits cubes, and a brain to shoot. */
#ifndef SIM_MONSTERS_BRAIN_H
#define SIM_MONSTERS_BRAIN_H

#include "sim/sim.h"

void find_spawn_spots(sim *s);
void spit_cube(sim *s, thing *eye);
void fly_cube(sim *s, thing *cube);
void erupt(sim *s, const thing *brain);
void spread_explosion(sim *s, const thing *explosion);

#endif
