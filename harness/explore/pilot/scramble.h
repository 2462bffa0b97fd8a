/* Feeling the way where the grid is too coarse to show one. */
#ifndef EXPLORE_SCRAMBLE_H
#define EXPLORE_SCRAMBLE_H

#include "explore/pilot/pilot.h"

/* Pushes across a line, and then up every step that comes within reach. */
void scramble_over(pilot *flier, int32_t line);

#endif
