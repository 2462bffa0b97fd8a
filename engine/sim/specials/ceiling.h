/* Ceilings and crushers. */
#ifndef SIM_SPECIALS_CEILING_H
#define SIM_SPECIALS_CEILING_H

#include "sim/specials/effect.h"

static inline bool is_crusher(int32_t mode) {
    return mode == CEILING_CRUSHER || mode == CEILING_FAST_CRUSHER;
}

void start_ceiling(sim *s, int32_t sector, effect what, cause why);
void tick_ceiling(sim *s, machine *ceiling);

#endif
