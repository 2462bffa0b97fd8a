/* The random numbers that one tic draws, and who draws them. */
#ifndef HARNESS_DRAWS_H
#define HARNESS_DRAWS_H

#include "play/session.h"

/* Plays up to `tic`, and prints the answer to --draws. Tic 1 includes setting up the first map. */
bool trace_draws(const session *loaded, int32_t tic, tp_reporter reporter, FILE *out,
                 tp_error *error);

#endif
