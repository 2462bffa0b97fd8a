/* A golden on disk: a folder with its text and a PNG for each checkpoint. */
#ifndef GOLDEN_FOLDER_H
#define GOLDEN_FOLDER_H

#include "golden/golden.h"
#include "play/session.h"

typedef enum golden_state {
    GOLDEN_WHOLE,
    GOLDEN_MISSING,
    GOLDEN_DAMAGED,
    GOLDEN_TOO_NEW,
} golden_state;

/* Explains in `error` unless it is whole. Free the golden in any case. */
golden_state golden_load(golden *kept, const char *folder, tp_error *error);

/* `shown` must have the settings of `kept`. */
bool checkpoint_load(image *picture, const char *folder, const golden_view *kept, const view *shown,
                     size_t index, tp_error *error);

/* Chooses the run's checkpoints, which it has none of yet. */
void golden_plan_checkpoints(golden *run, int32_t wanted);

/* Draws the checkpoints, writes the run, and removes the pictures that only `old` has. */
bool golden_store(golden *run, const golden *old, const char *folder, session *loaded,
                  tp_error *error);

#endif
