/* The one place to which the simulation escapes. */
#ifndef GAME_WORK_H
#define GAME_WORK_H

#include "game/game.h"

typedef void game_work(tp_game *game, const void *input);

/* If the work escapes, the game has failed until other work succeeds. */
bool attempt_work(tp_game *game, game_work *work, const void *input, tp_error *error);
bool check_usable(const tp_game *game, tp_error *error);

#endif
