/* The header that precedes each block, and lists of blocks. */
#ifndef MEMORY_BLOCK_H
#define MEMORY_BLOCK_H

#include "ticproof/memory.h"

enum { ALIGNMENT = alignof(max_align_t), TAG_FREE = 0, TAG_COUNT = TP_TAG_CACHE + 1 };

typedef struct block block;

struct block {
    alignas(max_align_t) uint32_t seal; /* first, so that an overrun breaks it first */
    uint32_t size;                      /* with the header */
    uint32_t size_before;               /* of the neighbour below; 0 at a segment's start */
    uint8_t tag;
    uint8_t ends_segment; /* no bool, since a header is read before it is trusted */
    void **owner;
    block *previous, *next; /* in its bin if it is free, or else among the blocks of its tag */
};

enum { SMALLEST_BLOCK = sizeof(block) + ALIGNMENT };

static inline uint32_t block_seal_for(const block *self) {
    uint32_t place = (uint32_t)(uintptr_t)self;
    uint32_t fields = self->size + self->size_before * 31 + self->tag * 2u + self->ends_segment;
    return (place ^ fields) * 0x9E3779B1u | 1;
}

static inline void block_seal(block *self) {
    self->seal = block_seal_for(self);
}

static inline bool block_intact(const block *self) {
    return self->seal == block_seal_for(self);
}

static inline block *block_after(const block *self) {
    return self->ends_segment ? nullptr : (block *)((char *)self + self->size);
}

static inline block *block_before(const block *self) {
    return self->size_before ? (block *)((char *)self - self->size_before) : nullptr;
}

typedef struct block_list {
    block *first, *last;
} block_list;

static inline void list_append(block_list *list, block *item) {
    item->previous = list->last;
    item->next = nullptr;
    *(list->last ? &list->last->next : &list->first) = item;
    list->last = item;
}

static inline void list_remove(block_list *list, const block *item) {
    *(item->previous ? &item->previous->next : &list->first) = item->next;
    *(item->next ? &item->next->previous : &list->last) = item->previous;
}

#endif
