#include "io/allocate.h"

#include "cli/exit_status.h"

#include <stdlib.h>

static void *or_exit(void *memory) {
    if (!memory) {
        fputs("ticproof: out of memory\n", stderr);
        _Exit(EXIT_FAULT);
    }
    return memory;
}

void *must_allocate(size_t count, size_t size) {
    return or_exit(calloc(count ? count : 1, size ? size : 1));
}

char *must_format(const char *format, ...) {
    char *text;
    va_list values;
    va_start(values, format);
    int length = vasprintf(&text, format, values);
    va_end(values);
    return or_exit(length < 0 ? nullptr : text);
}

FILE *must_open_memory(char **text, size_t *size) {
    return or_exit(open_memstream(text, size));
}

void *must_grow(void *items, size_t count, size_t size) {
    bool full = (count & (count - 1)) == 0; /* the room is always a power of two */
    return or_exit(full ? reallocarray(items, count ? 2 * count : 1, size) : items);
}
