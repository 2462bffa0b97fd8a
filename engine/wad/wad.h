/* The lump directory of an IWAD with its PWADs merged in. */
#ifndef WAD_WAD_H
#define WAD_WAD_H

#include "ticproof/content.h"
#include "wad/name_index.h"

typedef struct lump {
    lump_name name;
    tp_bytes bytes;   /* inside the caller's file */
    const char *file; /* for messages */
} lump;

/* A PWAD's sprites and flats lie between the IWAD's S_START/S_END and F_START/F_END. */
typedef struct wad {
    const lump *lumps;
    int32_t count;
    name_index index;
} wad;

bool wad_load(wad *self, zone *memory, const tp_content_def *def, tp_error *error);

/* The last lump of that name, or TP_NONE. */
int32_t wad_find(const wad *self, const char *name);

#endif
