/* One tic of a level. */
#ifndef SIM_TICK_H
#define SIM_TICK_H

#include "sim/sim.h"

void sim_tick(sim *s);

#endif
