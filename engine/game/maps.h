/* The order of the maps, and what goes with each. */
#ifndef GAME_MAPS_H
#define GAME_MAPS_H

#include "game/game.h"

enum { SECRET_MAP = 9 }; /* of an episode */

/* Always ends in a NUL. */
lump_name name_map(const tp_game *game, int32_t episode, int32_t map);
int32_t par_seconds(const tp_game *game);
const char *sky_name(const tp_game *game, int32_t episode, int32_t map);

/* For the exit that was just taken. Where the original names no map, its last choice stands. */
int32_t map_after_exit(const tp_game *game);

#endif
