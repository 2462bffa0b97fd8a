/* A list of numbers for each of many owners. */
#ifndef EXPLORE_LISTS_H
#define EXPLORE_LISTS_H

#include "io/allocate.h"

#include <stdlib.h>
#include <string.h>

typedef struct list_entry {
    int32_t value, next;
} list_entry;

/* Entry 0 ends every list. */
typedef struct lists {
    int32_t *first;
    list_entry *entries;
    size_t entry_count, room;
} lists;

static inline lists lists_create(size_t owner_count) {
    lists made = {.first = must_allocate(owner_count, sizeof *made.first)};
    APPEND(made.entries, made.room, (list_entry){});
    made.entry_count = 1;
    return made;
}

static inline void lists_add(lists *self, int32_t owner, int32_t value) {
    if (self->entry_count == self->room)
        APPEND(self->entries, self->room, (list_entry){});
    self->entries[self->entry_count] = (list_entry){value, self->first[owner]};
    self->first[owner] = (int32_t)self->entry_count++;
}

static inline void lists_clear(lists *self, size_t owner_count) {
    memset(self->first, 0, owner_count * sizeof *self->first);
    self->entry_count = 1;
}

static inline void lists_free(lists *self) {
    free(self->first);
    free(self->entries);
}

/* Start with *cursor = self->first[owner]. */
static inline bool lists_next(const lists *self, int32_t *cursor, int32_t *value) {
    if (!*cursor)
        return false;
    *value = self->entries[*cursor].value;
    *cursor = self->entries[*cursor].next;
    return true;
}

#endif
