/* A frame in 32 hexadecimal digits, each a hash of pixels scattered all over it. A changed pixel
 * changes at most one digit, so two sketches tell a few stray pixels from a real difference. */
#ifndef GOLDEN_SKETCH_H
#define GOLDEN_SKETCH_H

#include "io/image.h"

enum { SKETCH_DIGITS = 32 };

typedef struct sketch {
    char digits[SKETCH_DIGITS];
} sketch;

sketch sketch_of(const image *picture);

/* At least this many pixels differ. */
int32_t sketch_distance(const sketch *a, const sketch *b);

/* The distance that a driver may account for, in a frame of this height. */
int32_t sketch_tolerance(int32_t height);

#endif
