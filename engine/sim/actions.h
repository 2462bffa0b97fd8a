/* What a thing does on entering a frame. */
#ifndef SIM_ACTIONS_H
#define SIM_ACTIONS_H

#include "sim/sim.h"

void run_thing_action(sim *s, thing *t, action act);

#endif
