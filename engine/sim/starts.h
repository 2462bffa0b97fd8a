/* Where players enter a level. */
#ifndef SIM_STARTS_H
#define SIM_STARTS_H

#include "sim/sim.h"

/* For a start in the map's things. Each of a player's starts gets a body, and all but the last are
 * voodoo dolls: what happens to them happens to the player. */
void add_start(sim *s, int32_t record);

/* Once the map's things are in place. */
void finish_placing_players(sim *s);

/* In a netgame. The old body stays behind. */
void respawn_player(sim *s, int32_t number);

#endif
