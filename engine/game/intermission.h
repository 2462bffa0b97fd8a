/* The screen between levels. It reads the scores from the finished level's world. */
#ifndef GAME_INTERMISSION_H
#define GAME_INTERMISSION_H

#include "game/game.h"

void begin_intermission(tp_game *game);

/* Returns whether it is over. */
bool tick_intermission(tp_game *game);

void describe_intermission(const tp_game *game, intermission_screen *out);

#endif
