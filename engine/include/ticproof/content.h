/* Content: an IWAD with its PWADs and patches. It never changes, so threads may share it. */
#ifndef TICPROOF_CONTENT_H
#define TICPROOF_CONTENT_H

#include "ticproof/memory.h"

typedef enum tp_edition {
    TP_EDITION_SHAREWARE,  /* one episode */
    TP_EDITION_REGISTERED, /* three */
    TP_EDITION_RETAIL,     /* four */
    TP_EDITION_COMMERCIAL, /* Doom II's 32 maps */
} tp_edition;

typedef struct tp_content_def {
    tp_hunk *hunk;
    tp_file iwad;
    const tp_file *pwads;
    size_t pwad_count;
    const tp_file *patches; /* DeHackEd */
    size_t patch_count;
    bool skip_embedded_patches; /* ignore every DEHACKED lump */
    bool tall_patches;          /* read posts below row 254 as later ports do */
    tp_reporter reporter;
} tp_content_def;

typedef struct tp_content tp_content;

TP_API tp_content *tp_content_load(const tp_content_def *def, tp_error *error);
TP_API void tp_content_destroy(tp_content *content);
TP_API tp_edition tp_content_edition(const tp_content *content);

/* Finds the last lump of that name, in any letter case. */
TP_API bool tp_content_find_lump(const tp_content *content, const char *name, tp_bytes *bytes);

/* The numbers that a game's settings need for a map such as MAP07 or e1m4. It refuses a name that
 * no WAD has, or that the IWAD's game cannot play. */
TP_API bool tp_content_find_map(const tp_content *content, const char *name, int32_t *episode,
                                int32_t *map, tp_error *error);

typedef struct tp_map_entry {
    char name[9];
    bool in_pwad;
} tp_map_entry;

/* Lists the maps of any format in the WADs' order, but for those that a later one replaces. Start
 * with a cursor of 0. False when there are no more. */
TP_API bool tp_content_next_map(const tp_content *content, int32_t *cursor, tp_map_entry *map);

#endif
