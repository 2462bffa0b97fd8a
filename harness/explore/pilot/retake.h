/* Taking back the last second of play when it has hurt or gone wrong, and playing it in another
 * way. */
#ifndef EXPLORE_RETAKE_H
#define EXPLORE_RETAKE_H

#include "explore/pilot/pilot.h"

typedef enum outcome {
    OUTCOME_PENDING,
    OUTCOME_SUCCESS,
    OUTCOME_BLUNDER, /* a failure that another take might avoid */
    OUTCOME_FAILURE,
} outcome;

/* Calls `step` until it has an outcome, and returns whether that is success. Its state, of `size`
 * bytes, goes back with the game. */
bool play_with_retakes(pilot *flier, outcome (*step)(void *state), void *state, size_t size);

#endif
