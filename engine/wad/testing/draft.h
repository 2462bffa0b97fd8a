/* A WAD in the making, for tests and fuzzers. Running out of memory aborts. */
#ifndef WAD_TESTING_DRAFT_H
#define WAD_TESTING_DRAFT_H

#include "base/fixed.h"
#include "wad/name.h"

typedef struct draft_lump {
    lump_name name; /* written as it stands, in any letter case */
    uint8_t *data;
    size_t size;
} draft_lump;

/* A zeroed draft is empty. A pointer to a lump lasts until one is added or removed. */
typedef struct draft {
    draft_lump *lumps;
    size_t count;
    draft_lump file; /* what draft_file last made */
} draft;

void draft_free(draft *self);

draft_lump *draft_insert(draft *self, size_t index, const char *name);
draft_lump *draft_add(draft *self, const char *name);
void draft_remove(draft *self, const draft_lump *gone);

/* The last lump of that name, or nullptr. */
draft_lump *draft_find(const draft *self, const char *name);

/* The same, emptied; it is added if there is none. */
draft_lump *draft_rewrite(draft *self, const char *name);

/* Adds an empty lump for each word. */
void draft_add_names(draft *self, const char *words);

/* The header, the lumps, then the directory. It lasts until the next call. */
tp_bytes draft_file(draft *self, const char *magic);

void lump_resize(draft_lump *self, size_t size); /* new bytes are 0 */
void lump_put(draft_lump *self, const void *data, size_t size);
void lump_put_name(draft_lump *self, const char *name);

/* Little-endian numbers of `width` bytes each. */
void lump_set_number(draft_lump *self, size_t at, size_t width, int32_t number);
void lump_put_numbers(draft_lump *self, size_t width, const int32_t *numbers, size_t count);
#define LUMP_PUT(self, width, ...) \
    lump_put_numbers(self, width, (int32_t[]){__VA_ARGS__}, COUNT_OF(((int32_t[]){__VA_ARGS__})))

#endif
