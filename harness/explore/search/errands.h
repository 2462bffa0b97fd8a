/* What an outing does: it goes for one aim after another, until they stop leading anywhere. */
#ifndef EXPLORE_ERRANDS_H
#define EXPLORE_ERRANDS_H

#include "explore/search/outing.h"

/* Plays at least one tic, and adds its tries and mishaps to the outing. `note_deed` is given the
 * pilot's user and each aim that is achieved. */
void run_errands(pilot *flier, router *finder, const knowledge *known, outing *out,
                 void (*note_deed)(void *user, aim deed));

#endif
