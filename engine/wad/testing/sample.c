#include "wad/testing/sample.h"

#include "ticproof/assets.h"

#include <stdlib.h>
#include <zlib.h>

/* start, end, angle, line, direction */
static const int32_t segs[SAMPLE_SEGS][5] = {
    {1, 0, 0x8000, 0, 0}, {0, 3, 0x4000, 1, 0}, {3, 4, 0, 2, 0},      {4, 1, 0xC000, 6, 1},
    {4, 5, 0, 3, 0},      {5, 2, 0xC000, 4, 0}, {2, 1, 0x8000, 5, 0}, {1, 4, 0x4000, 6, 0},
};

void sample_graphics(draft *out) {
    lump_resize(draft_add(out, "PLAYPAL"), (size_t)TP_PALETTE_COUNT * 768);
    lump_resize(draft_add(out, "COLORMAP"), (size_t)TP_COLORMAP_COUNT * 256);
    draft_lump *names = draft_add(out, "PNAMES");
    LUMP_PUT(names, 4, 1);
    lump_put_name(names, "DOT");
    draft_lump *textures = draft_add(out, "TEXTURE1");
    LUMP_PUT(textures, 4, 2, 12, 44);
    for (int i = 0; i < 2; i++) {
        lump_put_name(textures, i ? "WALL" : "BLANK");
        LUMP_PUT(textures, 2, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0);
    }
    LUMP_PUT(draft_add(out, "DOT"), 1, 1, 0, 1, 0, 0, 0, 0, 0, 12, 0, 0, 0, 0, 1, 0, 7, 0, 255);
    draft_add_names(out, "S_START S_END F_START F_SKY1 FLOOR ROOF F_END");
}

static void put_sides(draft_lump *sides) {
    for (int i = 0; i <= SAMPLE_LINES; i++) {
        LUMP_PUT(sides, 2, i, -i);
        lump_put_name(sides, "-");
        lump_put_name(sides, i == 6 ? "WALL" : "-");
        lump_put_name(sides, i < 6 ? "WALL" : "-");
        LUMP_PUT(sides, 2, i >= 3 && i < 7);
    }
}

static void put_sectors(draft_lump *sectors) {
    for (int i = 0; i < 2; i++) {
        LUMP_PUT(sectors, 2, -8 * i, 128);
        lump_put_name(sectors, "FLOOR");
        lump_put_name(sectors, "ROOF");
        LUMP_PUT(sectors, 2, 160 + i, 9 * i, 5 * i);
    }
}

/* All but its children. */
static void put_node(draft_lump *nodes) {
    LUMP_PUT(nodes, 2, 128, 0, 0, 128, 128, 0, 128, 256, 128, 0, 0, 128);
}

void sample_map(draft *out, const char *name) {
    draft_add(out, name);
    LUMP_PUT(draft_add(out, "THINGS"), 2, 64, 32, 90, 1, 7, 192, 64, 180, 2035, 7);
    draft_lump *lines = draft_add(out, "LINEDEFS");
    for (int i = 0; i < SAMPLE_SEGS; i++) {
        int line = segs[i][3];
        if (segs[i][4] == 0)
            LUMP_PUT(lines, 2, segs[i][0], segs[i][1], line == 6 ? 4 : 1, 0, 0, line,
                     line == 6 ? 7 : -1);
    }
    put_sides(draft_add(out, "SIDEDEFS"));
    LUMP_PUT(draft_add(out, "VERTEXES"), 2, 0, 0, 128, 0, 256, 0, 0, 128, 128, 128, 256, 128);
    draft_lump *seg_lump = draft_add(out, "SEGS");
    for (int i = 0; i < SAMPLE_SEGS; i++)
        LUMP_PUT(seg_lump, 2, segs[i][0], segs[i][1], segs[i][2], segs[i][3], segs[i][4], 0);
    LUMP_PUT(draft_add(out, "SSECTORS"), 2, 4, 0, 4, 4);
    draft_lump *nodes = draft_add(out, "NODES");
    put_node(nodes);
    LUMP_PUT(nodes, 2, 0x8001, 0x8000);
    put_sectors(draft_add(out, "SECTORS"));
    LUMP_PUT(draft_add(out, "REJECT"), 1, 0);
    /* Three cells by two, which all share one list. */
    LUMP_PUT(draft_add(out, "BLOCKMAP"), 2, -8, -8, 3, 2, 10, 10, 10, 10, 10, 10, 0, 0, 1, 2, 3, 4,
             5, 6, -1);
}

void sample_use_deep_nodes(draft *map) {
    draft_lump *seg_lump = draft_rewrite(map, "SEGS");
    for (int i = 0; i < SAMPLE_SEGS; i++) {
        LUMP_PUT(seg_lump, 4, segs[i][0], segs[i][1]);
        LUMP_PUT(seg_lump, 2, segs[i][2], segs[i][3], segs[i][4], 0);
    }
    LUMP_PUT(draft_rewrite(map, "SSECTORS"), 2, 4, 0, 0, 4, 4, 0);
    draft_lump *nodes = draft_rewrite(map, "NODES");
    lump_put(nodes, "xNd4\0\0\0", 8);
    put_node(nodes);
    LUMP_PUT(nodes, 4, INT32_MIN + 1, INT32_MIN);
}

void sample_compress_nodes(draft_lump *nodes) {
    uLongf size = compressBound(nodes->size);
    uint8_t *packed = malloc(size);
    if (!packed || compress2(packed, &size, nodes->data + 4, nodes->size - 4, Z_BEST_SPEED) != Z_OK)
        abort();
    nodes->size = 0;
    lump_put(nodes, "ZNOD", 4);
    lump_put(nodes, packed, size);
    free(packed);
}

void sample_use_extended_nodes(draft *map, bool compressed) {
    draft_rewrite(map, "SEGS");
    draft_rewrite(map, "SSECTORS");
    draft_lump *nodes = draft_rewrite(map, "NODES");
    lump_put(nodes, "XNOD", 4);
    /* The last vertex is given again, as one that the node builder added. */
    LUMP_PUT(nodes, 4, SAMPLE_VERTICES - 1, 1, 256 * UNIT, 128 * UNIT, 2, 4, 4, SAMPLE_SEGS);
    for (int i = 0; i < SAMPLE_SEGS; i++) {
        LUMP_PUT(nodes, 4, segs[i][0], segs[i][1]);
        LUMP_PUT(nodes, 1, segs[i][3], 0, segs[i][4]);
    }
    LUMP_PUT(nodes, 4, 1);
    put_node(nodes);
    LUMP_PUT(nodes, 4, INT32_MIN + 1, INT32_MIN);
    if (compressed)
        sample_compress_nodes(nodes);
}
