#include "ticproof/common.h"

/* This header redirects XXH3_64bits to the variant that picks its instructions at run time. */
#ifdef HAVE_XXHASH_DISPATCH
#include <xxh_x86dispatch.h>
#endif
#include <xxhash.h>

uint64_t tp_hash(const void *data, size_t size) {
    return XXH3_64bits(data, size);
}
