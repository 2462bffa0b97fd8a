/* One run of a soak: some input, played by a game that is left alone and by one that is harassed.
 */
#ifndef SOAK_TRIAL_H
#define SOAK_TRIAL_H

#include "play/recording.h"
#include "play/session.h"

typedef struct verdict {
    bool failed;
    int32_t tic;    /* the last that was begun */
    tp_error error; /* why it failed; or, if it did not and this is set, why it could not be run */
} verdict;

/* The seed decides the harassment at each tic. The trial has a process of its own, so that a crash
 * is a verdict too. */
verdict run_trial(const session *loaded, const tp_settings *settings, const recording *input,
                  int32_t seed);

#endif
