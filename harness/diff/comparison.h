/* Playing two sides in step, up to the first tic at which their traces part. */
#ifndef HARNESS_COMPARISON_H
#define HARNESS_COMPARISON_H

#include "diff/side.h"

enum { SIDES = 2 };

typedef struct comparison {
    int32_t agreed_tics, agreed_frames;
    side_event events[SIDES];   /* the last of each */
    bool differs[COLUMN_COUNT]; /* if both played that tic */
} comparison;

comparison compare_sides(side sides[SIDES]);

static inline bool both_did(const comparison *result, side_event event) {
    return result->events[0] == event && result->events[1] == event;
}

/* Whether more than the picture differs. */
bool state_differs(const comparison *result);

/* Whether both sides are in one level, and some object in it differs. */
bool hashes_differ(const comparison *result);

/* Prints "the random index (12 and 14), the things and the world". */
void print_differing_parts(FILE *out, const comparison *result, const side sides[SIDES]);

/* Prints what became of a side at its last step: "stopped after tic 12: ...". */
void print_side_event(FILE *out, const side *which, side_event event);

#endif
