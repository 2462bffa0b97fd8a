/* Binary angles and the original's trigonometric tables. */
#ifndef BASE_ANGLE_H
#define BASE_ANGLE_H

#include "base/fixed.h"

#define ANGLE_45 0x20000000u
#define ANGLE_90 0x40000000u
#define ANGLE_180 0x80000000u
#define ANGLE_270 0xC0000000u

enum {
    FINE_ANGLES = 8192, /* table steps in a turn */
    FINE_SHIFT = 19,
    SLOPE_STEPS = 2048,
};

extern const tp_fixed sine_table[FINE_ANGLES * 5 / 4]; /* the extra quarter serves the cosine */
extern const tp_fixed tangent_table[FINE_ANGLES / 2];  /* from -90 to 90 degrees */
extern const tp_angle arctangent_table[SLOPE_STEPS + 1];

static inline tp_fixed sine(tp_angle angle) {
    return sine_table[angle >> FINE_SHIFT];
}

static inline tp_fixed cosine(tp_angle angle) {
    return sine_table[(angle >> FINE_SHIFT) + FINE_ANGLES / 4];
}

/* The direction of a vector, with the original's rounding in each octant. */
tp_angle angle_of(tp_fixed dx, tp_fixed dy);

#endif
