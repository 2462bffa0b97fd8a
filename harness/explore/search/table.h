/* A number for each 64-bit hash; 0 until it is set. */
#ifndef EXPLORE_TABLE_H
#define EXPLORE_TABLE_H

#include "ticproof/common.h"

typedef struct table_row {
    uint64_t key;
    int32_t value;
    bool used;
} table_row;

/* A zeroed table is empty. */
typedef struct table {
    table_row *rows; /* to be freed */
    size_t room, count;
} table;

int32_t table_get(const table *self, uint64_t key);

/* It lasts until the next call. */
int32_t *table_at(table *self, uint64_t key);

#endif
