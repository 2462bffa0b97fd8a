/* Mistakes that a zone must notice. `contents` is always a block in use. */
#ifndef FUZZ_SUPPORT_ZONE_MISTAKES_H
#define FUZZ_SUPPORT_ZONE_MISTAKES_H

#include "base/cursor.h"
#include "support/fuzz.h"

enum { DAMAGE_BYTES = 2 };

/* Flips a bit in the block's header or a neighbour's, and seals it so that only the heap check's
 * invariants can tell. Reads DAMAGE_BYTES, and mends the damage afterwards. */
void require_damage_seen(zone *memory, void *contents, cursor *choices);

/* Makes a wrong call, after which the zone is good only for destroying. */
void require_misuse_named(tp_hunk *hunk, zone *memory, uint8_t *contents, unsigned choice);

/* The zone's check and its next allocation must both fail, with its name and these words. */
void require_fault(zone *memory, const char *words);

/* Makes a hunk and a zone of that size, on a system that grants only so many requests. */
void require_clean_start(unsigned grants, size_t size);

#endif
