/* Compiled once for each instruction set, since the system's libxxhash uses SSE2 alone. */
#include "hash_vector.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t HASH_VECTOR(const void *data, size_t size) {
    return XXH3_64bits(data, size);
}
