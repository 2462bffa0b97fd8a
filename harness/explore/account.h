/* How far a search got, in words and as a picture of the map from above. */
#ifndef EXPLORE_ACCOUNT_H
#define EXPLORE_ACCOUNT_H

#include "explore/search/knowledge.h"
#include "io/image.h"

int32_t count_sectors_reached(const knowledge *known);

/* Those that would meet the goal. */
int32_t count_exit_lines(const knowledge *known);

/* A closed sector that some line opens, and that was never seen open. */
bool is_unopened_door(const knowledge *known, int32_t sector);

void print_account(FILE *out, const knowledge *known);

/* The game is as the search began. */
image draw_account(const knowledge *known, tp_game *game);

#endif
