/* What the steps of loading a map share. */
#ifndef LEVEL_LOADER_H
#define LEVEL_LOADER_H

#include "base/cursor.h"
#include "base/error.h"
#include "base/fixed.h"
#include "level/level.h"

#include <string.h>

/* By their distance from the map's marker. */
typedef enum map_lump {
    MAP_MARKER,
    MAP_THINGS,
    MAP_LINEDEFS,
    MAP_SIDEDEFS,
    MAP_VERTEXES,
    MAP_SEGS,
    MAP_SSECTORS,
    MAP_NODES,
    MAP_SECTORS,
    MAP_REJECT,
    MAP_BLOCKMAP,
    MAP_LUMP_COUNT,
} map_lump;

/* The bytes in a record. */
enum { THING_SIZE = 10, LINE_SIZE = 14, SIDE_SIZE = 30, VERTEX_SIZE = 4, SECTOR_SIZE = 26 };

enum {
    MAX_MAP_RECORDS = 1 << 20,    /* of each kind */
    MAX_INDEXED_RECORDS = 0xFFFF, /* of sides and sectors, which 16 bits must reach */
    MAX_BLOCKMAP_ENTRIES = 1 << 24,
};

/* A seg as its lump gives it, in any format. */
typedef struct raw_seg {
    uint32_t start, end, line;
    uint16_t direction; /* 0 along its line, 1 against it */
    int16_t angle, offset;
    bool linked; /* the tree leads to it, and it has been checked */
} raw_seg;

typedef struct raw_tree {
    raw_seg *segs;
    tp_subsector *subsectors;
    tp_node *nodes;
    bool lacks_angles; /* and offsets */
} raw_tree;

typedef struct loader {
    level *level;
    zone *memory;
    const graphics *graphics;
    tp_reporter reporter;
    tp_error *error;

    const lump *marker;
    tp_bytes lumps[MAP_LUMP_COUNT];
    int32_t findings[MAP_LUMP_COUNT];

    level_sector *sectors; /* the level's, still to be completed */

    /* Needed only while loading: */
    tp_point *vertices;
    int32_t vertex_count;
    uint16_t *side_sectors;
} loader;

const char *map_lump_name(map_lump which);

/* Fills in `marker` and `lumps`, and refuses other games' maps. If a lump's name is not the one
 * that belongs in its place, `misplaced` says so; else its status is TP_OK. */
bool find_map_lumps(loader *self, const wad *lumps, const char *name, tp_error *misplaced);

/* A zero-filled array that lasts as long as the level. */
void *loader_array(loader *self, size_t count, size_t size);

/* Both put the file, map, lump and record (unless TP_NONE) before the message. */
void loader_note(loader *self, const char *kind, map_lump which, int32_t record, const char *format,
                 ...) PRINTF_LIKE(5, 6);
void loader_fail(loader *self, map_lump which, int32_t record, const char *format, ...)
    PRINTF_LIKE(4, 5);
#define REFUSE_RECORD(...) (loader_fail(__VA_ARGS__), false)

/* How many whole records a lump holds; refuses more than `limit`. */
bool loader_count(loader *self, map_lump which, size_t record_size, int32_t limit, int32_t *count);

static inline tp_fixed cursor_units(cursor *in) {
    return to_fixed(cursor_i16(in));
}

/* A vertex past the last is at (0, 0), as in the reference's clean memory. */
static inline tp_point loader_vertex(const loader *self, uint32_t index) {
    return index < (uint32_t)self->vertex_count ? self->vertices[index] : (tp_point){0, 0};
}

/* The steps, in order. */
bool load_surfaces(loader *self); /* sectors and sides */
bool load_lines(loader *self);    /* with their vertices */
bool read_tree(loader *self, raw_tree *tree);
bool link_tree(loader *self, const raw_tree *tree);
bool load_blockmap(loader *self);
bool load_sector_lines(loader *self); /* and REJECT, whose padding depends on them */

bool build_blockmap(loader *self);

/* Inflates a zlib stream from the NODES lump into a new block. */
bool inflate_nodes(loader *self, tp_bytes packed, tp_bytes *plain);

#endif
