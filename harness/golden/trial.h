/* One case of a suite, as it is checked or blessed. */
#ifndef GOLDEN_TRIAL_H
#define GOLDEN_TRIAL_H

#include "golden/compare.h"
#include "golden/folder.h"

typedef struct trial {
    session *session;
    golden actual, expected;
    golden_state state; /* of `expected` */
    divergence found;   /* if that is whole */

    remarks differences; /* from the golden: blessing accepts them */
    remarks failures;    /* blessing does not */
    remarks notes;
} trial;

/* Loads --golden and compares `actual` with it. */
bool trial_compare(trial *self, tp_error *error);

/* Compares the portable trace of --engine with this engine's. */
bool trial_try_engine(trial *self, tp_error *error);

/* Asks --reference, and writes the golden if it changes and nothing has failed. */
bool trial_bless(trial *self, tp_error *error);

void trial_free(trial *self);

#endif
