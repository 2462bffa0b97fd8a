/* A hash table from names to numbers. */
#ifndef WAD_NAME_INDEX_H
#define WAD_NAME_INDEX_H

#include "memory/zone.h"
#include "wad/name.h"

typedef struct name_index {
    struct name_slot *slots;
    uint32_t mask;
} name_index;

/* It holds up to `capacity` names, with numbers from 0, in one static block. */
bool name_index_create(name_index *index, zone *memory, size_t capacity, tp_error *error);
void name_index_destroy(name_index *index, zone *memory);               /* a zeroed index is fine */
void name_index_set(name_index *index, lump_name name, int32_t number); /* replaces */
int32_t name_index_find(const name_index *index, lump_name name);       /* or TP_NONE */

#endif
