/* Checks what the BSP tree leads to. A record that it never reaches may hold anything, and is made
 * harmless. The reference minds a bad branch only once play enters it, so those are mended. */
#include "level/loader.h"

#include "base/angle.h"

typedef enum visit { UNVISITED, ON_PATH, VISITED } visit;

/* Parts of a tree may be shared, but not so much that walking it takes out of all proportion. */
enum { STEPS_PER_RECORD = 4, SPARE_STEPS = 4096 };

typedef struct walk {
    loader *loader;
    const raw_tree *tree;
    tp_seg *segs;
    uint8_t *visits; /* for each node */
    int32_t steps_left;
} walk;

static tp_fixed distance_between(tp_point a, tp_point b) {
    int64_t dx = ((int64_t)a.x - b.x) / 2, dy = ((int64_t)a.y - b.y) / 2;
    uint64_t square = (uint64_t)(dx * dx) + (uint64_t)(dy * dy), root = 0;
    for (uint64_t bit = UINT64_C(1) << 31; bit != 0 && square != 0; bit >>= 1)
        if ((root + bit) * (root + bit) <= square)
            root += bit;
    return (tp_fixed)(uint32_t)(root * 2);
}

static void place_seg(const walk *self, const raw_seg *raw, int32_t index) {
    loader *load = self->loader;
    tp_seg *seg = &self->segs[index];
    uint32_t highest = raw->start > raw->end ? raw->start : raw->end;
    if (highest >= (uint32_t)load->vertex_count)
        loader_note(load, "bad-index", MAP_SEGS, index,
                    "vertex %u is out of range (there are %d), and is taken to be at (0, 0)",
                    highest, load->vertex_count);
    seg->start = loader_vertex(load, raw->start);
    seg->end = loader_vertex(load, raw->end);
    seg->angle = (tp_angle)to_fixed(raw->angle);
    seg->offset = to_fixed(raw->offset);
    if (self->tree->lacks_angles) {
        const tp_line *line = &load->level->map.lines[raw->line];
        seg->angle =
            angle_of(wrap_sub(seg->end.x, seg->start.x), wrap_sub(seg->end.y, seg->start.y));
        seg->offset = distance_between(raw->direction ? line->end : line->start, seg->start);
    }
}

static void attach_seg(tp_seg *seg, const tp_map *map, int32_t line_index, int direction) {
    const tp_line *line = &map->lines[line_index];
    int32_t behind = line->sectors[!direction];
    seg->line = line_index;
    seg->side = line->sides[direction];
    seg->front = line->sectors[direction];
    seg->back = !(line->flags & TP_LINE_TWO_SIDED) ? TP_NONE
                : behind == TP_NONE                ? map->sector_count
                                                   : behind;
}

static bool link_seg(const walk *self, int32_t index) {
    loader *load = self->loader;
    const tp_map *map = &load->level->map;
    raw_seg *raw = &self->tree->segs[index];
    if (raw->linked)
        return true;
    if (raw->line >= (uint32_t)map->line_count) {
        loader_note(load, "bad-index", MAP_SEGS, index,
                    "line %u is out of range (there are %d); line 0 stands in", raw->line,
                    map->line_count);
        raw->line = raw->direction = 0;
    } else if (raw->direction > 1) {
        loader_note(load, "bad-index", MAP_SEGS, index,
                    "a line has no side %d; its front stands in", raw->direction);
        raw->direction = 0;
    }
    if (map->lines[raw->line].sides[raw->direction] == TP_NONE)
        return REFUSE_RECORD(load, MAP_SEGS, index, "line %u has no back side", raw->line);
    place_seg(self, raw, index);
    attach_seg(&self->segs[index], map, (int32_t)raw->line, raw->direction);
    raw->linked = true;
    return true;
}

static bool spend(walk *self, int32_t steps) {
    self->steps_left -= steps;
    if (self->steps_left < 0)
        return REFUSE_RECORD(self->loader, MAP_NODES, TP_NONE,
                             "the tree leads to the same records over and over");
    return true;
}

static bool link_subsector(walk *self, int32_t index) {
    loader *load = self->loader;
    int32_t seg_count = load->level->map.seg_count;
    tp_subsector *subsector = &self->tree->subsectors[index];
    if (subsector->first_seg >= seg_count)
        return REFUSE_RECORD(load, MAP_SSECTORS, index, "seg %d is out of range (there are %d)",
                             subsector->first_seg, seg_count);
    if (subsector->seg_count > seg_count - subsector->first_seg) {
        loader_note(load, "bad-index", MAP_SSECTORS, index, "its %d segs run past the last one",
                    subsector->seg_count);
        subsector->seg_count = seg_count - subsector->first_seg;
    }
    /* Even an empty one takes its sector from its first seg. */
    int32_t needed = max_int(subsector->seg_count, 1);
    if (!spend(self, needed))
        return false;
    for (int32_t i = 0; i < needed; i++)
        if (!link_seg(self, subsector->first_seg + i))
            return false;
    subsector->sector = self->segs[subsector->first_seg].front;
    return true;
}

/* The reference reads a node past the last as zeros, which lead on to node 0. */
static int32_t mended_child(const walk *self, int32_t parent, int32_t child) {
    loader *load = self->loader;
    const tp_map *map = &load->level->map;
    int32_t index = child < 0 ? ~child : child;
    int32_t count = child < 0 ? map->subsector_count : map->node_count;
    if (index >= count) {
        loader_note(load, "bad-index", MAP_NODES, parent,
                    "%s %d is out of range (there are %d); the first stands in",
                    child < 0 ? "subsector" : "node", index, count);
        return child < 0 || self->visits[0] == ON_PATH ? ~0 : 0;
    }
    if (child < 0 || self->visits[child] != ON_PATH)
        return child;
    loader_note(load, "bsp-cycle", MAP_NODES, parent,
                "it leads back to node %d, which hangs the original; subsector 0 stands in", child);
    return ~0;
}

static bool link_branch(walk *self, int32_t branch, int32_t depth) {
    if (branch < 0)
        return link_subsector(self, ~branch);
    if (depth + 1 >= TP_MAX_TREE_DEPTH)
        return REFUSE_RECORD(self->loader, MAP_NODES, branch,
                             "the tree passes the limit of %d levels", TP_MAX_TREE_DEPTH);
    self->visits[branch] = ON_PATH;
    int32_t *children = self->tree->nodes[branch].children;
    for (int side = 0; side < 2; side++) {
        children[side] = mended_child(self, branch, children[side]);
        if (!link_branch(self, children[side], depth + 1))
            return false;
    }
    self->visits[branch] = VISITED;
    return spend(self, 1);
}

static void tame_unused(const walk *self) {
    const tp_map *map = &self->loader->level->map;
    const raw_tree *tree = self->tree;
    for (int32_t i = 0; i < map->seg_count; i++)
        if (!tree->segs[i].linked)
            attach_seg(&self->segs[i], map, 0, 0);
    for (int32_t i = 0; i < map->subsector_count; i++)
        if (tree->subsectors[i].sector == TP_NONE)
            tree->subsectors[i] = (tp_subsector){};
    for (int32_t i = 0; i < map->node_count; i++)
        if (self->visits[i] == UNVISITED)
            tree->nodes[i].children[0] = tree->nodes[i].children[1] = ~0;
}

bool link_tree(loader *self, const raw_tree *tree) {
    tp_map *map = &self->level->map;
    if (map->subsector_count == 0)
        return REFUSE_RECORD(self, MAP_SSECTORS, TP_NONE,
                             "it is empty: the map's nodes have not been built");
    if (map->node_count == 0 && map->subsector_count > 1)
        loader_note(self, "missing-nodes", MAP_NODES, TP_NONE,
                    "it is empty, so only the first of %d subsectors counts", map->subsector_count);
    walk through = {self, tree, loader_array(self, map->seg_count, sizeof(tp_seg)), nullptr,
                    STEPS_PER_RECORD * (map->node_count + map->seg_count) + SPARE_STEPS};
    through.visits = through.segs ? loader_array(self, map->node_count, 1) : nullptr;
    map->root = map->node_count > 0 ? map->node_count - 1 : ~0;
    if (!through.visits || !link_branch(&through, map->root, 0))
        return false;
    tame_unused(&through);
    map->segs = through.segs;
    map->subsectors = tree->subsectors;
    map->nodes = tree->nodes;
    zone_free(self->memory, through.visits);
    return true;
}
