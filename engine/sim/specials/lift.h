/* Lifts, and the floors that the original treats as lifts. */
#ifndef SIM_SPECIALS_LIFT_H
#define SIM_SPECIALS_LIFT_H

#include "sim/specials/effect.h"

void start_lift(sim *s, int32_t sector, effect what, cause why);
void tick_lift(sim *s, machine *lift);

#endif
