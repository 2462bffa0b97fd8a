/* A blocked player slides along the wall. */
#ifndef SIM_SLIDE_H
#define SIM_SLIDE_H

#include "sim/sim.h"

/* Moves by the thing's whole speed, however much of the tic's move is already done. A fast player
 * who is blocked in both halves of a move so goes twice as far: wall running. */
void slide_move(sim *s, thing *t);

#endif
