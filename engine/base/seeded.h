/* Seeded random numbers (SplitMix64) for tests and tools. Play has its own table. */
#ifndef BASE_SEEDED_H
#define BASE_SEEDED_H

#include <stdint.h>

static inline uint64_t seeded_next(uint64_t *seed) {
    uint64_t mixed = *seed += 0x9E3779B97F4A7C15u;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9u;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBu;
    return mixed ^ mixed >> 31;
}

/* From low to high, both included. */
static inline int32_t seeded_between(uint64_t *seed, int32_t low, int32_t high) {
    return (int32_t)(low + (int64_t)(seeded_next(seed) % (uint64_t)((int64_t)high - low + 1)));
}

static inline bool seeded_percent(uint64_t *seed, int32_t chance) {
    return seeded_between(seed, 1, 100) <= chance;
}

static inline bool seeded_one_in(uint64_t *seed, int32_t odds) {
    return seeded_between(seed, 1, odds) == 1;
}

#endif
