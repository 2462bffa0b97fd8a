/* A zone: tagged blocks inside a hunk. One thread uses a zone at a time. */
#ifndef MEMORY_ZONE_H
#define MEMORY_ZONE_H

#include "ticproof/memory.h"

typedef struct zone zone;

/* It starts at about `expected_size` and grows as needed, unless the hunk fixes its size. */
zone *zone_create(tp_hunk *hunk, const char *name, size_t expected_size, tp_error *error);
void zone_destroy(zone *self); /* with all its blocks, but owners are left alone; nullptr is fine */

/* Zero-filled and aligned for any type. If there is an owner, it is set to the block now and
 * cleared when the block is freed or purged. */
void *zone_allocate(zone *self, size_t size, tp_tag tag, void **owner, tp_error *error);
void *zone_allocate_array(zone *self, size_t count, size_t size, tp_tag tag, tp_error *error);

/* Not filled, so the pages that are never used cost nothing. */
void *zone_reserve(zone *self, size_t size, tp_tag tag, tp_error *error);

/* Misuse, such as a null block, changes nothing. It is kept for zone_check and every later
 * allocation to report. Cache blocks are purged in the order in which they got that tag. */
void zone_free(zone *self, void *contents);
void zone_retag(zone *self, void *contents, tp_tag tag);

/* Both take time in proportion to the blocks that they change. */
void zone_free_tags(zone *self, tp_tag first, tp_tag last);
void zone_retag_all(zone *self, tp_tag from, tp_tag to);

/* A number that no other zone of its hunk ever had. */
uint64_t zone_serial(const zone *self);

/* Verifies every invariant. */
bool zone_check(const zone *self, tp_error *error);

#endif
