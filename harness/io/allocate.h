/* The command's own memory. Running out of it ends the process, as an internal fault. */
#ifndef HARNESS_ALLOCATE_H
#define HARNESS_ALLOCATE_H

#include "base/error.h"

#include <stdio.h>

[[gnu::returns_nonnull]] void *must_allocate(size_t count, size_t size); /* zero-filled */
[[gnu::returns_nonnull]] char *must_format(const char *format, ...) PRINTF_LIKE(1, 2);
[[gnu::returns_nonnull]] FILE *must_open_memory(char **text, size_t *size);

/* Makes room for one more item in an array that only this call has allocated. */
[[gnu::returns_nonnull]] void *must_grow(void *items, size_t count, size_t size);

#define APPEND(items, count, ...) \
    ((items) = must_grow(items, count, sizeof(__VA_ARGS__)), (items)[(count)++] = (__VA_ARGS__))

#endif
