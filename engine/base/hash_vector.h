#ifndef BASE_HASH_VECTOR_H
#define BASE_HASH_VECTOR_H

#include <stddef.h>
#include <stdint.h>

uint64_t hash_avx2(const void *data, size_t size);
uint64_t hash_avx512f(const void *data, size_t size);

#endif
