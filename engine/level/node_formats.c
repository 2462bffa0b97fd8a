/* Segs, subsectors and nodes in each format, read but not yet checked. */
#include "level/loader.h"

#include "wad/magic.h"

typedef enum node_format { FORMAT_DOOM, FORMAT_DEEP, FORMAT_EXTENDED } node_format;

enum { DEEP_MAGIC_SIZE = 8, EXTENDED_MAGIC_SIZE = 4, EXTENDED_VERTEX_SIZE = 8 };

static const struct {
    size_t seg, subsector, node;
} record_sizes[] = {
    [FORMAT_DOOM] = {12, 4, 28},
    [FORMAT_DEEP] = {16, 6, 32},
    [FORMAT_EXTENDED] = {11, 4, 32},
};

static uint32_t read_index(cursor *in, node_format format) {
    return format == FORMAT_DOOM ? cursor_u16(in) : cursor_u32(in);
}

static int32_t at_most_int(uint32_t number) {
    return number > INT32_MAX ? INT32_MAX : (int32_t)number;
}

static bool read_segs(loader *self, cursor *in, node_format format, raw_tree *tree) {
    int32_t count = self->level->map.seg_count;
    tree->segs = loader_array(self, count, sizeof(raw_seg));
    for (int32_t i = 0; tree->segs && i < count; i++) {
        raw_seg *seg = &tree->segs[i];
        seg->start = read_index(in, format);
        seg->end = read_index(in, format);
        if (format == FORMAT_EXTENDED) {
            seg->line = cursor_u16(in);
            seg->direction = cursor_u8(in);
        } else {
            seg->angle = cursor_i16(in);
            seg->line = cursor_u16(in);
            seg->direction = cursor_u16(in);
            seg->offset = cursor_i16(in);
        }
    }
    return tree->segs != nullptr;
}

static bool read_subsectors(loader *self, cursor *in, node_format format, raw_tree *tree) {
    int32_t count = self->level->map.subsector_count;
    tree->subsectors = loader_array(self, count, sizeof(tp_subsector));
    uint32_t next_seg = 0;
    for (int32_t i = 0; tree->subsectors && i < count; i++) {
        bool implied = format == FORMAT_EXTENDED;
        int32_t seg_count = implied ? at_most_int(cursor_u32(in)) : cursor_u16(in);
        int32_t first_seg = at_most_int(implied ? next_seg : read_index(in, format));
        tree->subsectors[i] = (tp_subsector){TP_NONE, first_seg, seg_count};
        next_seg = (uint32_t)first_seg + (uint32_t)seg_count;
    }
    return tree->subsectors != nullptr;
}

static int32_t read_child(cursor *in, node_format format) {
    uint32_t child = read_index(in, format), leaf = format == FORMAT_DOOM ? 1u << 15 : 1u << 31;
    return child & leaf ? ~(int32_t)(child - leaf) : (int32_t)child;
}

static bool read_nodes(loader *self, cursor *in, node_format format, raw_tree *tree) {
    int32_t count = self->level->map.node_count;
    tree->nodes = loader_array(self, count, sizeof(tp_node));
    for (int32_t i = 0; tree->nodes && i < count; i++) {
        tp_node *node = &tree->nodes[i];
        node->x = cursor_units(in);
        node->y = cursor_units(in);
        node->dx = cursor_units(in);
        node->dy = cursor_units(in);
        for (tp_box *box = node->boxes; box < node->boxes + 2; box++) {
            box->top = cursor_units(in);
            box->bottom = cursor_units(in);
            box->left = cursor_units(in);
            box->right = cursor_units(in);
        }
        node->children[0] = read_child(in, format);
        node->children[1] = read_child(in, format);
    }
    return tree->nodes != nullptr;
}

static bool read_three_lumps(loader *self, node_format format, raw_tree *tree) {
    tp_map *map = &self->level->map;
    cursor segs = cursor_at(self->lumps[MAP_SEGS], 0);
    cursor subsectors = cursor_at(self->lumps[MAP_SSECTORS], 0);
    cursor nodes = cursor_at(self->lumps[MAP_NODES], 0);
    return loader_count(self, MAP_SEGS, record_sizes[format].seg, MAX_MAP_RECORDS,
                        &map->seg_count) &&
           loader_count(self, MAP_SSECTORS, record_sizes[format].subsector, MAX_MAP_RECORDS,
                        &map->subsector_count) &&
           loader_count(self, MAP_NODES, record_sizes[format].node, MAX_MAP_RECORDS,
                        &map->node_count) &&
           read_segs(self, &segs, format, tree) &&
           read_subsectors(self, &subsectors, format, tree) &&
           read_nodes(self, &nodes, format, tree);
}

static bool read_count(loader *self, cursor *in, const char *what, size_t size, int32_t *count) {
    uint32_t stated = cursor_u32(in);
    if (in->overrun || stated > cursor_left(in) / size)
        return REFUSE_RECORD(self, MAP_NODES, TP_NONE, "it is cut short in its %s", what);
    if (stated > MAX_MAP_RECORDS)
        return REFUSE_RECORD(self, MAP_NODES, TP_NONE, "its %u %s pass the limit of %d", stated,
                             what, MAX_MAP_RECORDS);
    *count = (int32_t)stated;
    return true;
}

static bool read_added_vertices(loader *self, cursor *in) {
    uint32_t kept = cursor_u32(in);
    int32_t added;
    if (!read_count(self, in, "vertices", EXTENDED_VERTEX_SIZE, &added))
        return false;
    if (kept > (uint32_t)self->vertex_count)
        return REFUSE_RECORD(self, MAP_NODES, TP_NONE,
                             "it was built for %u vertices, but the map has %d", kept,
                             self->vertex_count);
    tp_point *vertices = loader_array(self, kept + added, sizeof *vertices);
    if (!vertices)
        return false;
    memcpy(vertices, self->vertices, kept * sizeof *vertices);
    zone_free(self->memory, self->vertices);
    self->vertices = vertices;
    self->vertex_count = (int32_t)kept + added;
    for (int32_t i = (int32_t)kept; i < self->vertex_count; i++) {
        vertices[i].x = cursor_i32(in);
        vertices[i].y = cursor_i32(in);
    }
    return true;
}

static bool read_extended(loader *self, tp_bytes bytes, raw_tree *tree) {
    const node_format format = FORMAT_EXTENDED;
    tp_map *map = &self->level->map;
    cursor in = cursor_at(bytes, 0);
    tree->lacks_angles = true;
    return read_added_vertices(self, &in) &&
           read_count(self, &in, "subsectors", record_sizes[format].subsector,
                      &map->subsector_count) &&
           read_subsectors(self, &in, format, tree) &&
           read_count(self, &in, "segs", record_sizes[format].seg, &map->seg_count) &&
           read_segs(self, &in, format, tree) &&
           read_count(self, &in, "nodes", record_sizes[format].node, &map->node_count) &&
           read_nodes(self, &in, format, tree);
}

static bool read_compressed(loader *self, tp_bytes packed, raw_tree *tree) {
    tp_bytes plain;
    if (!inflate_nodes(self, packed, &plain) || !read_extended(self, plain, tree))
        return false;
    zone_free(self->memory, (void *)plain.data);
    return true;
}

static tp_bytes bytes_after(tp_bytes bytes, size_t skipped) {
    return (tp_bytes){bytes.data + skipped, bytes.size - skipped};
}

static void note_format(loader *self, const char *name) {
    loader_note(self, "extended-nodes", MAP_NODES, TP_NONE,
                "they are in the %s format, which the original cannot read", name);
}

bool read_tree(loader *self, raw_tree *tree) {
    tp_bytes nodes = self->lumps[MAP_NODES], subsectors = self->lumps[MAP_SSECTORS];
    if (begins_with(nodes, "XNOD")) {
        note_format(self, "XNOD");
        return read_extended(self, bytes_after(nodes, EXTENDED_MAGIC_SIZE), tree);
    }
    if (begins_with(nodes, "ZNOD")) {
        note_format(self, "ZNOD");
        return read_compressed(self, bytes_after(nodes, EXTENDED_MAGIC_SIZE), tree);
    }
    if (nodes.size >= DEEP_MAGIC_SIZE && memcmp(nodes.data, "xNd4\0\0\0", DEEP_MAGIC_SIZE) == 0) {
        note_format(self, "DeePBSP");
        self->lumps[MAP_NODES] = bytes_after(nodes, DEEP_MAGIC_SIZE);
        return read_three_lumps(self, FORMAT_DEEP, tree);
    }
    if (nodes.size == 0 && (begins_with(subsectors, "XGL") || begins_with(subsectors, "ZGL")))
        return REFUSE_RECORD(self, MAP_SSECTORS, TP_NONE,
                             "the map has only GL nodes (%.*s); build ordinary ones",
                             subsectors.size > 3 ? 4 : 3, (const char *)subsectors.data);
    return read_three_lumps(self, FORMAT_DOOM, tree);
}
