/* Shows AddressSanitizer and Valgrind each block's bounds and lifetime. Everything else in a
 * segment is hidden, headers too, so the files that touch headers are built without ASan. */
#ifndef MEMORY_WATCH_H
#define MEMORY_WATCH_H

#include <stddef.h>

/* False if neither tool is there, and then the other calls are not needed. */
bool watch_begin_pool(const void *pool);
void watch_end_pool(const void *pool);

void watch_hide(const void *start, size_t size);
void watch_show(const void *start, size_t size);
void watch_allocate(const void *pool, const void *start, size_t size);
void watch_free(const void *pool, const void *start, size_t size);

/* Brackets the allocator's own use of hidden memory. */
void watch_pause(void);
void watch_resume(void);

#endif
