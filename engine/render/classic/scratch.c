#include "render/classic/scratch.h"

#include "render/classic/kernels.h"

#include <string.h>

enum { BLOCK_SIZE = 96 << 10, FIRST_LIST_ROOM = 64, BLOCK_SLACK = OVERRUN * sizeof(int32_t) };

struct scratch_block {
    scratch_block *next;
    size_t size;
};

void scratch_reset(scratch *self) {
    self->current = nullptr;
    self->left = 0;
}

bool scratch_refill(scratch *self, size_t size) {
    scratch_block **link = self->current ? &self->current->next : &self->first;
    while (*link && (*link)->size < size)
        link = &(*link)->next;
    if (!*link) {
        /* With room to spare, or a slowly growing need would add a block for every view. */
        size = 2 * size < BLOCK_SIZE ? BLOCK_SIZE : 2 * size;
        *link = self->imports->allocate(
            self->host, sizeof(scratch_block) + CACHE_LINE + size + 2 * (size_t)BLOCK_SLACK,
            TP_TAG_STATIC, nullptr);
        if (!*link)
            return false;
        (*link)->size = size;
    }
    self->current = *link;
    self->next = line_aligned((uint8_t *)(self->current + 1) + BLOCK_SLACK);
    self->left = self->current->size;
    return true;
}

bool list_grow(list *self, scratch *memory, size_t item_size) {
    int32_t room = max_int(2 * self->room, FIRST_LIST_ROOM);
    void *items = scratch_take(memory, (size_t)room * item_size);
    if (!items)
        return false;
    if (self->count > 0)
        memcpy(items, self->items, (size_t)self->count * item_size);
    self->items = items;
    self->room = room;
    return true;
}
