/* What the inner loops of play and drawing ask of the compiler and the cache. */
#ifndef BASE_TUNING_H
#define BASE_TUNING_H

#include <stdint.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum { CACHE_LINE = 64 };

static inline void *line_aligned(void *memory) {
    return (uint8_t *)memory + (-(uintptr_t)memory & (CACHE_LINE - 1));
}

#endif
