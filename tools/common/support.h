/* Text and memory for a program that gives up at its first failure. */
#ifndef TOOLS_SUPPORT_H
#define TOOLS_SUPPORT_H

#include <stddef.h>

/* Text for a lump's name, a path or a message. */
typedef struct phrase {
    char text[1024];
} phrase;

[[gnu::format(printf, 1, 2), noreturn]] void fail(const char *format, ...);
[[gnu::format(printf, 1, 2)]] phrase worded(const char *format, ...);

/* Zero-filled; never nullptr. */
void *allocate(size_t size);

#endif
