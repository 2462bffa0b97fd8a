/* 16.16 arithmetic that wraps as the original's did, with no undefined behaviour. */
#ifndef BASE_FIXED_H
#define BASE_FIXED_H

#include "ticproof/common.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { FRACTION_BITS = 16, UNIT = 1 << FRACTION_BITS };

static_assert(-3 >> 1 == -2 && (int32_t)UINT32_MAX == -1, "needs two's complement conversions");

static inline int32_t wrap_add(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

static inline int32_t wrap_sub(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

static inline int32_t wrap_mul(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a * (uint32_t)b);
}

static inline int32_t wrap_neg(int32_t a) {
    return wrap_sub(0, a);
}

/* INT32_MIN stays negative. */
static inline int32_t wrap_abs(int32_t a) {
    return a < 0 ? wrap_neg(a) : a;
}

static inline int32_t wrap_shift(int32_t a, int bits) {
    return (int32_t)((uint32_t)a << bits);
}

static inline int32_t min_int(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max_int(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp_int(int32_t value, int32_t low, int32_t high) {
    return min_int(max_int(value, low), high);
}

static inline tp_fixed to_fixed(int32_t units) {
    return wrap_shift(units, FRACTION_BITS);
}

static inline tp_fixed fixed_mul(tp_fixed a, tp_fixed b) {
    return (tp_fixed)(((int64_t)a * b) >> FRACTION_BITS);
}

/* Saturates where the quotient's size would reach 2^14. */
static inline tp_fixed fixed_div(tp_fixed a, tp_fixed b) {
    if ((wrap_abs(a) >> 14) >= wrap_abs(b) || b == 0)
        return (a ^ b) < 0 ? INT32_MIN : INT32_MAX;
    return (tp_fixed)((int64_t)a * UNIT / b);
}

#endif
