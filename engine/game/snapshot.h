/* Copies of a game. The calls are the public tp_game_snapshot and tp_game_restore. */
#ifndef GAME_SNAPSHOT_H
#define GAME_SNAPSHOT_H

#include "game/game.h"

/* What a game and a snapshot must have in common. */
uint64_t fingerprint_of(const tp_game *game);

#endif
