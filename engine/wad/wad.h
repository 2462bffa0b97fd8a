/* The lump directory of an IWAD with its PWADs merged in. */
#ifndef WAD_WAD_H
#define WAD_WAD_H

#include "ticproof/content.h"
#include "wad/name_index.h"

enum { MAX_LUMPS = 1 << 20 }; /* in all the files together */

typedef struct lump {
    lump_name name;
    tp_bytes bytes;   /* inside the caller's file */
    const char *file; /* for messages */
    bool cut_short;   /* it runs past the end of its file, and has no bytes here */
} lump;

/* A PWAD's sprites and flats lie between the IWAD's S_START/S_END and F_START/F_END. */
typedef struct wad {
    const lump *lumps;
    int32_t count;
    name_index index;
    const struct directory *files; /* each as it was before merging: the IWAD, then the PWADs */
    size_t file_count;
} wad;

bool wad_load(wad *self, zone *memory, const tp_content_def *def, tp_error *error);

/* The last lump of that name, or TP_NONE. */
int32_t wad_find(const wad *self, const char *name);

/* Refuses a lump that is cut short. The reference, too, minds that only when it reads one. */
bool lump_check_whole(const lump *self, tp_error *error);

#endif
