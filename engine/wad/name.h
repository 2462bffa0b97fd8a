/* Lump, texture and flat names: up to eight characters, compared in upper case. */
#ifndef WAD_NAME_H
#define WAD_NAME_H

#include "base/ascii.h"

#include <string.h>

enum { NAME_LENGTH = 8 };

/* Upper case and padded with NULs. Print it with "%.8s". */
typedef struct lump_name {
    char text[NAME_LENGTH];
} lump_name;

/* Reads up to eight characters or a NUL; junk after the NUL is dropped. */
static inline lump_name name_from(const char *text) {
    lump_name name = {};
    for (int i = 0; i < NAME_LENGTH && text[i]; i++)
        name.text[i] = upper_case(text[i]);
    return name;
}

static inline bool name_equal(lump_name a, lump_name b) {
    return memcmp(a.text, b.text, NAME_LENGTH) == 0;
}

static inline bool name_is(lump_name name, const char *text) {
    return name_equal(name, name_from(text));
}

#endif
