/* The hunk: all the memory that the engine uses, divided into named zones. */
#ifndef TICPROOF_MEMORY_H
#define TICPROOF_MEMORY_H

#include "ticproof/common.h"

enum { TP_MIN_ZONE_SIZE = 128 << 10, TP_MAX_ZONE_SIZE = 2000 << 20 };

/* How long a block lives. */
typedef enum tp_tag {
    TP_TAG_STATIC = 1, /* until it is freed */
    TP_TAG_LEVEL,      /* until the level changes */
    TP_TAG_PINNED,     /* a cache block that the current frame uses */
    TP_TAG_CACHE,      /* until an allocation needs the room; it must have an owner */
} tp_tag;

/* Every zone of this name gets just this many bytes, and never grows. */
typedef struct tp_zone_size {
    const char *name;
    size_t size;
} tp_zone_size;

/* Zero means the default in every member. */
typedef struct tp_hunk_def {
    /* Where the hunk gets its memory, aligned for any type: malloc and free by default. */
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory);
    void *user;

    const tp_zone_size *zone_sizes;
    size_t zone_size_count;

    /* For tests. Under stress each allocation first purges its zone's whole cache, and memory that
     * is free or not yet filled holds junk. */
    bool stress;
    uint64_t failing_allocation; /* this one, counted from 1 over all zones, runs out of memory */

    /* For profilers. It hears of each block's size when it is allocated, and of size 0 when
     * it is freed or purged, but not when its zone is destroyed. */
    void (*observe)(void *user, const void *block, size_t size);
} tp_hunk_def;

/* Any number of threads may share a hunk. Destroy it after everything that was made in it. */
typedef struct tp_hunk tp_hunk;

TP_API tp_hunk *tp_hunk_create(const tp_hunk_def *def, tp_error *error);
TP_API void tp_hunk_destroy(tp_hunk *hunk);

/* Verifies the heap of every zone. No other thread may be using them. */
TP_API bool tp_hunk_check(const tp_hunk *hunk, tp_error *error);

/* In bytes, with the blocks' headers. */
typedef struct tp_gauge {
    size_t now, peak;
} tp_gauge;

/* All the zones, past and present, that share a name. A peak is that of the largest one. */
typedef struct tp_zone_usage {
    const char *name;
    size_t created; /* 0 if the name was given a size, but no zone has had it */
    tp_gauge size, used, cache;
    uint64_t allocations, purges;
} tp_zone_usage;

/* Visits each name in order of first use, and returns what the hunk holds in all. No other thread
 * may be using the hunk's zones. */
TP_API tp_gauge tp_hunk_list(tp_hunk *hunk, void (*visit)(void *user, const tp_zone_usage *usage),
                             void *user);

#endif
