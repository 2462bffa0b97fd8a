/* Whether a thing can be somewhere, and putting it there. The details are left in s->move. */
#ifndef SIM_MOVE_H
#define SIM_MOVE_H

#include "sim/sim.h"

/* Ignores heights. It is no mere question: missiles hit and players pick up what is there. */
bool test_position(sim *s, thing *t, tp_point at);

/* The same at its own place, for the details alone. */
void measure_room(sim *s, thing *t);

/* Moves it if it fits, and triggers the lines that it crosses. */
bool try_move(sim *s, thing *t, tp_point to);

/* Moves it through anything, killing whoever is there, if it may. */
bool force_move(sim *s, thing *t, tp_point to);

/* Whether its moves do more to a thing than stop at it. */
static inline bool acts_on_things(const thing *t) {
    return t->flags & (FLAG_MISSILE | FLAG_CHARGING | FLAG_PICKS_UP);
}

#endif
