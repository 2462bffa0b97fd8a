/* Floors that move once, stairs and donuts. */
#ifndef SIM_SPECIALS_FLOOR_H
#define SIM_SPECIALS_FLOOR_H

#include "sim/specials/effect.h"

void start_floor(sim *s, int32_t sector, effect what, cause why);
bool build_stairs(sim *s, effect what, int32_t tag);
bool start_donuts(sim *s, int32_t tag);
void tick_floor(sim *s, machine *floor);

#endif
