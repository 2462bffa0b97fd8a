/* A loaded map. It is checked once, and never changes in play. */
#ifndef LEVEL_LEVEL_H
#define LEVEL_LEVEL_H

#include "content/content.h"
#include "ticproof/scene.h"

enum { BLOCK_SHIFT = 23, MAX_THING_RADIUS = 32 << 16 }; /* a block is 128 units wide */

typedef struct map_thing {
    int16_t x, y, angle, type, options;
} map_thing;

typedef struct level_sector {
    int32_t special, tag;
    int32_t first_line, line_count; /* in sector_lines, in the order of the map's lines */
    tp_box blocks; /* the blockmap cells around it, widened by MAX_THING_RADIUS, as the original */
} level_sector;

typedef struct blockmap {
    tp_fixed x, y;
    int32_t width, height;
    const int32_t *starts; /* for each cell, row by row: an index into lines */
    const int32_t *lines;  /* lists that end in TP_NONE; the lump's leading 0 counts as line 0 */
    int32_t entry_count;   /* the length of lines; cells may share lists, or the tails of lists */
} blockmap;

typedef struct level {
    tp_map map;
    const tp_sector_look *sector_looks; /* as play begins; sector_count + 1 of them */
    const tp_side_look *side_looks;
    const level_sector *sectors;
    const int32_t *sector_lines;
    const map_thing *things;
    int32_t thing_count;
    blockmap blockmap;
    /* Bit (from * sector_count + to) rules out sight. Bits past the end are 0. */
    tp_bytes reject;
} level;

/* Allocates with TP_TAG_LEVEL alone, so that freeing that tag unloads it, after a failure too. */
bool level_load(level *self, zone *memory, const tp_content *content, const char *name,
                tp_reporter reporter, tp_error *error);

#endif
