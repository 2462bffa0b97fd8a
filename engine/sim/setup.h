/* Getting a simulation ready: for a game, and for each level. */
#ifndef SIM_SETUP_H
#define SIM_SETUP_H

#include "sim/sim.h"

/* The definition has been checked, and its version resolved. */
void sim_configure(sim *s, const tp_game_def *def, zone *memory);

/* Drops the last level, and loads that one with an empty world. */
void sim_load_level(sim *s, const char *name, tp_reporter reporter);

/* Fills the empty world. */
void sim_begin_level(sim *s, const campaign *so_far);

#endif
