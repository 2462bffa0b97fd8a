/* Playing a demo on all cores. Each thread plays every tic on a stage of its own, and observes
 * only the runs of tics that it claims. Results and findings come out in order, so nothing depends
 * on the number of threads. */
#ifndef HARNESS_PLAYBACK_H
#define HARNESS_PLAYBACK_H

#include "play/stage.h"

typedef struct playback {
    const view *views;
    size_t view_count;
    int32_t last_tic;
    size_t result_size;
    void *user;
    bool one_thread; /* for results that depend on what a renderer has drawn before */

    /* Called for each tic from 1, on any thread and in any order. May be nullptr, with `consume`.
     */
    bool (*observe)(void *user, stage *at, void *result, tp_error *error);
    /* Called for each tic in order, by one thread at a time. False ends the playback early. */
    bool (*consume)(void *user, int32_t tic, const void *result);
} playback;

typedef struct outcome {
    tp_game_status end;
    tp_exit *exits; /* to be freed; one reached on the very last tic counts */
    size_t exit_count;
    int32_t last_exit_tic; /* 0 if there is none */
} outcome;

/* After a failure, the tics before it have still been consumed and their exits listed. */
bool play(session *loaded, const playback *plan, outcome *result, tp_error *error);

#endif
