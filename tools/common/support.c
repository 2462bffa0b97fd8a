#include "support.h"

#include <err.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    verrx(EXIT_FAILURE, format, arguments);
}

phrase worded(const char *format, ...) {
    phrase result;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    if (length >= (int)sizeof result.text)
        fail("too long: %s", result.text);
    return result;
}

void *allocate(size_t size) {
    void *block = calloc(1, size);
    if (!block)
        fail("out of memory");
    return block;
}
