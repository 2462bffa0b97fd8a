/* Whether a picture shows the same as the reference. docs/crosscheck.md explains the measure. */
#ifndef CROSSCHECK_MEASURE_H
#define CROSSCHECK_MEASURE_H

#include "ticproof/common.h"

enum { MOST_MEAN_ERROR = 6 };

/* Both are RGB, row by row, and from 320x200 to 3840x2160. */
typedef struct picture_pair {
    const uint8_t *reference, *candidate;
    int32_t width, height;
} picture_pair;

typedef struct likeness {
    double mean_error;     /* over blocks of 4x4 pixels, of 255 */
    int32_t wrong_windows; /* of 8x8 on the 320x200 screen */
    int32_t x, y;          /* the pixel at the middle of the worst */
} likeness;

likeness measure_likeness(picture_pair pictures);

static inline bool agrees(likeness measured) {
    return measured.mean_error < MOST_MEAN_ERROR && measured.wrong_windows == 0;
}

#endif
