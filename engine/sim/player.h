/* A player's tic: the command, the view, and powers wearing off. */
#ifndef SIM_PLAYER_H
#define SIM_PLAYER_H

#include "sim/sim.h"

void tick_player(sim *s, player *p);

/* Takes away what does not carry over to the next level. */
void finish_level(player *p);

/* A power that is nearly spent blinks. */
static inline bool power_shows(int32_t tics_left) {
    return tics_left > 128 || (tics_left & 8);
}

#endif
