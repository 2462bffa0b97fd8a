#include "base/hash_vector.h"
#include "ticproof/state.h"

#include <xxhash.h>

uint64_t tp_hash(const void *data, size_t size) {
#ifdef TICPROOF_X86_64
    if (__builtin_cpu_supports("avx512f"))
        return hash_avx512f(data, size);
    if (__builtin_cpu_supports("avx2"))
        return hash_avx2(data, size);
#endif
    return XXH3_64bits(data, size);
}
