/* Memory that lasts for one view. */
#ifndef CLASSIC_SCRATCH_H
#define CLASSIC_SCRATCH_H

#include "base/tuning.h"
#include "ticproof/refresh.h"

typedef struct scratch_block scratch_block;

typedef struct scratch {
    const tp_refresh_imports *imports;
    tp_host *host;
    scratch_block *first, *current;
    uint8_t *next;
    size_t left;
} scratch;

/* A growing array. Its items move when it grows. */
typedef struct list {
    void *items;
    int32_t count, room;
} list;

void scratch_reset(scratch *self);
bool scratch_refill(scratch *self, size_t size);
bool list_grow(list *self, scratch *memory, size_t item_size);

/* These give uncleared memory, or nullptr once the host has recorded that it ran out. */
static inline void *scratch_take(scratch *self, size_t size) {
    size = (size + 15) & ~(size_t)15;
    if (size > self->left && !scratch_refill(self, size))
        return nullptr;
    self->left -= size;
    self->next += size;
    return self->next - size;
}

static inline void *list_add(list *self, scratch *memory, size_t item_size) {
    if (self->count == self->room && !list_grow(self, memory, item_size))
        return nullptr;
    return (uint8_t *)self->items + (size_t)self->count++ * item_size;
}

#endif
