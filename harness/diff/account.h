/* What `diff` says about the tic at which two sides part. */
#ifndef HARNESS_ACCOUNT_H
#define HARNESS_ACCOUNT_H

#include "diff/comparison.h"

extern const char *const side_names[SIDES];

/* Plays on, where both sides are this engine, to see what becomes of the players. */
void give_account(FILE *out, const comparison *result, side sides[SIDES]);

#endif
