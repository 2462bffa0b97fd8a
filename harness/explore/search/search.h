/* A search: rounds of outings on all threads. The rounds' sizes are fixed and their results are
 * taken in order, so the number of threads changes nothing but the time. */
#ifndef EXPLORE_SEARCH_H
#define EXPLORE_SEARCH_H

#include "explore/search/outing.h"

enum { LARGEST_ROUND = 64 };

typedef struct search {
    knowledge known;
    scout *scouts;
    size_t scout_count;
    uint64_t seed;
    int64_t tics; /* played so far */
    int32_t rounds;
} search;

/* The game is at the end of `lead_in`, and must stay in that level until the search is closed.
 * Close it even after a failure. */
bool search_open(search *self, const session *loaded, tp_game *game, const recording *lead_in,
                 const budget *allowed, tp_error *error);
void search_close(search *self);

/* Plays on from situations that the archive picks. */
bool search_explore(search *self, tp_error *error);

/* Tries to reach the exit that was found sooner, from moments of its way after `first_tic`. */
bool search_shorten(search *self, int32_t first_tic, tp_error *error);

/* Files the situations of an old demo, and if it falls short plays on from its last new one. */
bool search_resume(search *self, const recording *demo, tp_error *error);

#endif
