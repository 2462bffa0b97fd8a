/* The sound of a weapon, which wakes monsters. */
#ifndef SIM_NOISE_H
#define SIM_NOISE_H

#include "sim/sim.h"

/* Spreads through every open passage, and through one line that blocks sound but not two. */
void make_noise(sim *s, const thing *source);

#endif
