#include "play/arena.h"

#include "base/tuning.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20, ARENA_SIZE = 3 * HUGE_PAGE, SMALLEST_ZONE = 256 << 10 };

static void open_arena(arena *self) {
    self->start = aligned_alloc(HUGE_PAGE, ARENA_SIZE);
    if (self->start)
        madvise(self->start, HUGE_PAGE, MADV_HUGEPAGE);
}

void *arena_allocate(void *user, size_t size) {
    arena *self = user;
    bool fits = size >= SMALLEST_ZONE && size <= ARENA_SIZE - self->used;
    if (fits && !self->start)
        open_arena(self);
    if (!fits || !self->start)
        return malloc(size);
    char *memory = self->start + self->used;
    self->used += size + (0 - size) % CACHE_LINE;
    return memory;
}

void arena_release(void *user, void *memory) {
    const arena *self = user;
    if ((uintptr_t)memory - (uintptr_t)self->start >= self->used)
        free(memory);
}

void arena_close(arena *self) {
    free(self->start);
}
