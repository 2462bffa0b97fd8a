/* Free blocks, sorted into size classes so that finding one takes constant time. */
#ifndef MEMORY_BINS_H
#define MEMORY_BINS_H

#include "memory/block.h"

/* Each power of two is cut into eight classes. */
enum { BIN_STEP_BITS = 3, BIN_COUNT = 32 << BIN_STEP_BITS, BINS_IN_WORD = 64 };

typedef struct bins {
    uint64_t filled[BIN_COUNT / BINS_IN_WORD];
    block_list lists[BIN_COUNT];
} bins;

static inline int bin_of(uint32_t size) {
    int power = 31 - __builtin_clz(size);
    return power << BIN_STEP_BITS | (size >> (power - BIN_STEP_BITS) & ((1 << BIN_STEP_BITS) - 1));
}

static inline uint64_t bin_bit(int bin) {
    return UINT64_C(1) << bin % BINS_IN_WORD;
}

static inline void bins_add(bins *self, block *item) {
    int bin = bin_of(item->size);
    list_append(&self->lists[bin], item);
    self->filled[bin / BINS_IN_WORD] |= bin_bit(bin);
}

static inline void bins_remove(bins *self, const block *item) {
    int bin = bin_of(item->size);
    list_remove(&self->lists[bin], item);
    if (!self->lists[bin].first)
        self->filled[bin / BINS_IN_WORD] &= ~bin_bit(bin);
}

/* The newest block of the size's own class if it fits, or else one of the next class up. */
static inline block *bins_find(const bins *self, uint32_t size) {
    int bin = bin_of(size);
    block *newest = self->lists[bin].last;
    if (newest && newest->size >= size)
        return newest;
    uint64_t wanted = ~(bin_bit(bin) - 1) << 1;
    for (int word = bin / BINS_IN_WORD; word < BIN_COUNT / BINS_IN_WORD; word++) {
        uint64_t found = self->filled[word] & wanted;
        if (found)
            return self->lists[word * BINS_IN_WORD + __builtin_ctzll(found)].last;
        wanted = UINT64_MAX;
    }
    return nullptr;
}

/* The last resort: looks through the whole of the size's own class. */
static inline block *bins_search(const bins *self, uint32_t size) {
    block *item = self->lists[bin_of(size)].first;
    while (item && block_intact(item) && item->size < size)
        item = item->next;
    return item;
}

#endif
