/* The animations behind the intermissions of the first three episodes. */
#ifndef GAME_WORLD_MAP_H
#define GAME_WORLD_MAP_H

#include "game/game.h"

void begin_world_map(tp_game *game);
void tick_world_map(tp_game *game);
void describe_world_map(const tp_game *game, intermission_screen *out);

#endif
