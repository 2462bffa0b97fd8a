/* The inside of a zone, and what it asks of its hunk. */
#ifndef MEMORY_HUNK_H
#define MEMORY_HUNK_H

#include "memory/bins.h"
#include "memory/zone.h"

/* One piece of the system's memory. Blocks tile the `size` bytes that follow this header. */
typedef struct segment {
    alignas(max_align_t) struct segment *next;
    size_t size;
} segment;

static inline block *segment_blocks(const segment *self) {
    return (block *)(self + 1);
}

struct zone {
    tp_hunk *hunk;
    struct family *family; /* the zones of the same name */
    zone *next;
    uint64_t serial;
    segment *segments;
    const tp_hunk_def *def;
    bool fixed, watched;
    block_list tagged[TAG_COUNT]; /* oldest first */
    tp_zone_usage usage;
    tp_error fault; /* the first misuse */
    bins free;
};

/* The segment in which a block's contents could begin at that address. */
static inline segment *zone_segment_of(const zone *self, const void *address) {
    segment *part = self->segments;
    while (part &&
           (uintptr_t)address - (uintptr_t)(segment_blocks(part) + 1) >= part->size - sizeof(block))
        part = part->next;
    return part;
}

static inline void gauge_add(tp_gauge *gauge, size_t amount) {
    gauge->now += amount;
    if (gauge->now > gauge->peak)
        gauge->peak = gauge->now;
}

/* A zone with no segments yet. `fixed_size` is 0 unless the hunk's definition gives one. */
zone *hunk_add_zone(tp_hunk *hunk, const char *name, size_t *fixed_size);
void hunk_remove_zone(zone *self);
segment *hunk_add_segment(zone *self, size_t size);

/* The name of the zone that holds an address, or nullptr. */
const char *hunk_zone_at(tp_hunk *hunk, const void *address);

/* Counts an allocation, and tells whether it is the one that must fail. */
bool hunk_fails_now(tp_hunk *hunk);

#endif
