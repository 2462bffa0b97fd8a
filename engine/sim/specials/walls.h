/* Walls whose look changes: switches and scrollers. */
#ifndef SIM_SPECIALS_WALLS_H
#define SIM_SPECIALS_WALLS_H

#include "sim/sim.h"

enum { SCROLLING_WALL = 48 };

void flip_switch(sim *s, int32_t line, bool springs_back);
void tick_walls(sim *s);

#endif
