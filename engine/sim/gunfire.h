/* What the players' weapons do. */
#ifndef SIM_GUNFIRE_H
#define SIM_GUNFIRE_H

#include "sim/sim.h"

void fire_weapon(sim *s, player *p, const overlay *layer, action act);

/* The rays that a BFG ball's explosion sends out from whoever fired it. */
void spray_bfg(sim *s, thing *ball);

#endif
