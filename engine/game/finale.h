/* The story at the end of an episode or a chapter, and what follows it. */
#ifndef GAME_FINALE_H
#define GAME_FINALE_H

#include "game/game.h"

/* Whether one follows the intermission of the Doom II map that was just finished. */
bool chapter_ends(const tp_game *game);

void begin_finale(tp_game *game);

/* Returns whether the game goes on to the next map. */
bool tick_finale(tp_game *game);

void describe_finale(const tp_game *game, finale_screen *out);

#endif
