#include "explore/search/table.h"

#include "io/allocate.h"

#include <stdlib.h>

enum { FIRST_ROOM = 64 };

static table_row *find_row(const table *self, uint64_t key) {
    size_t at = (size_t)key & (self->room - 1);
    while (self->rows[at].used && self->rows[at].key != key)
        at = (at + 1) & (self->room - 1);
    return &self->rows[at];
}

int32_t table_get(const table *self, uint64_t key) {
    return self->room ? find_row(self, key)->value : 0;
}

static void grow(table *self) {
    table old = *self;
    self->room = old.room ? 2 * old.room : FIRST_ROOM;
    self->rows = must_allocate(self->room, sizeof *self->rows);
    for (size_t i = 0; i < old.room; i++)
        if (old.rows[i].used)
            *find_row(self, old.rows[i].key) = old.rows[i];
    free(old.rows);
}

int32_t *table_at(table *self, uint64_t key) {
    if (2 * self->count >= self->room)
        grow(self);
    table_row *row = find_row(self, key);
    self->count += !row->used;
    row->used = true;
    row->key = key;
    return &row->value;
}
