/* Telling a format by its first bytes. */
#ifndef WAD_MAGIC_H
#define WAD_MAGIC_H

#include "ticproof/common.h"

#include <string.h>

static inline bool begins_with(tp_bytes bytes, const char *magic) {
    return bytes.size >= strlen(magic) && memcmp(bytes.data, magic, strlen(magic)) == 0;
}

#endif
