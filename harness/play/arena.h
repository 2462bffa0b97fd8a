/* Memory for a hunk. Page faults would be a third of the time to start, so the first zones, of the
 * content and of the game, lie side by side on one huge page. */
#ifndef HARNESS_ARENA_H
#define HARNESS_ARENA_H

#include <stddef.h>

/* It starts as zeros. What it gives out is not used again. */
typedef struct arena {
    char *start;
    size_t used;
} arena;

/* `user` is the arena. */
void *arena_allocate(void *user, size_t size);
void arena_release(void *user, void *memory);
void arena_close(arena *self);

#endif
