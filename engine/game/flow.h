/* From tic to tic and from map to map. These may escape through the simulation's error. */
#ifndef GAME_FLOW_H
#define GAME_FLOW_H

#include "game/game.h"

/* Loads the campaign's map, with an empty world. */
void load_map(tp_game *game, const campaign *c, tp_reporter reporter);

void begin_game(tp_game *game);
void advance_game(tp_game *game, const tp_command commands[TP_MAX_PLAYERS]);
tp_tally tally_level(const tp_game *game);
bool is_exiting(const tp_game *game);

#endif
