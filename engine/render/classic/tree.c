/* The walk of the BSP tree, from near to far. Whether a box or a seg is in view is hard to predict,
 * so that is worked out ahead of need, with few branches. */
#include "base/partition.h"
#include "render/classic/classic.h"

enum { SEG_BATCH = 16 };

typedef struct column_range {
    int16_t x, end_x;
} column_range;

/* A subtree to visit later, if any of its columns is still open. */
typedef struct far_side {
    int32_t child;
    column_range columns;
} far_side;

typedef struct facing_seg {
    const tp_seg *seg;
    tp_angle start_angle;
    column_range columns;
} facing_seg;

/* None, unless the first direction is less than half a turn to the left of the second. */
static inline column_range columns_between(const tp_refresh *self, tp_angle left, tp_angle right) {
    tp_angle half = self->lens.half_field, field = 2 * half, sweep = left - right;
    tp_angle from_right = left - self->view.scene->angle + half;
    tp_angle from_left = half - (right - self->view.scene->angle);
    bool shows = (sweep < ANGLE_180) & ((from_right <= field) | (from_right - field < sweep)) &
                 ((from_left <= field) | (from_left - field < sweep));
    left = (from_right > field ? field : from_right) - half;
    right = half - (from_left > field ? field : from_left);
    return (column_range){
        (int16_t)(self->lens.angle_columns[(left + ANGLE_90) >> FINE_SHIFT] * shows),
        (int16_t)(self->lens.angle_columns[(right + ANGLE_90) >> FINE_SHIFT] * shows)};
}

/* A box around the eye is visited even when the screen is full, and its sprites are counted. */
static column_range box_columns(const tp_refresh *self, const tp_box *box) {
    const tp_scene *scene = self->view.scene;
    bool west = scene->x <= box->left, east = !west & (scene->x >= box->right);
    bool north = scene->y >= box->top, south = !north & (scene->y <= box->bottom);
    /* The corners that the eye sees furthest to the left and to the right. */
    const tp_fixed xs[] = {box->left, box->right}, ys[] = {box->bottom, box->top};
    tp_angle left = direction_of(scene, xs[north | (east & !south)], ys[west | (north & !east)]);
    tp_angle right = direction_of(scene, xs[south | (east & !north)], ys[east | (north & !west)]);
    column_range columns = columns_between(self, left, right);
    if (!(west | east | north | south) | (left - right >= ANGLE_180))
        return (column_range){TP_NONE, 0};
    return columns;
}

static bool may_show(const tp_refresh *self, column_range box) {
    return box.x == TP_NONE || coverage_find(&self->coverage, true, box.x, box.end_x) < box.end_x;
}

static void add_seg(tp_refresh *self, room *in, facing_seg found) {
    const tp_scene *scene = self->view.scene;
    const tp_seg *seg = found.seg;
    column_range seen = found.columns;
    int32_t x = coverage_find(&self->coverage, true, seen.x, seen.end_x);
    if (x == seen.end_x)
        return;

    const tp_sector_look *back = seg->back == TP_NONE ? nullptr : &scene->sectors[seg->back];
    bool solid = is_closed(in->sector, back);
    if (!solid && look_alike(in->sector, back) && scene->sides[seg->side].middle == 0)
        return;
    while (x < seen.end_x) {
        int32_t end_x = coverage_find(&self->coverage, false, x, seen.end_x);
        add_wall(self, in, seg, found.start_angle, x, end_x);
        if (solid)
            coverage_fill(&self->coverage, x, end_x);
        x = coverage_find(&self->coverage, true, end_x, seen.end_x);
    }
    if (solid)
        coverage_count(&self->coverage);
}

static void add_segs(tp_refresh *self, room *in, const tp_seg *segs, int32_t count) {
    const tp_scene *scene = self->view.scene;
    facing_seg facing[SEG_BATCH];
    int32_t found = 0;
    for (const tp_seg *seg = segs; seg < segs + count; seg++) {
        tp_angle left = direction_of(scene, seg->start.x, seg->start.y);
        column_range columns =
            columns_between(self, left, direction_of(scene, seg->end.x, seg->end.y));
        facing[found] = (facing_seg){seg, left, columns};
        found += columns.x < columns.end_x;
    }
    for (int32_t i = 0; i < found; i++)
        add_seg(self, in, facing[i]);
}

static void add_subsector(tp_refresh *self, const tp_subsector *subsector) {
    const tp_scene *scene = self->view.scene;
    const tp_sector_look *sector = &scene->sectors[subsector->sector];
    room in = {.sector = sector};
    if (sector->floor < scene->z)
        in.floor = find_plane(self, sector->floor, sector->floor_flat, sector->light);
    if (sector->ceiling > scene->z || sector->ceiling_flat == self->assets->sky_flat)
        in.ceiling = find_plane(self, sector->ceiling, sector->ceiling_flat, sector->light);
    if (self->sector_visits[subsector->sector] != self->visit) {
        self->sector_visits[subsector->sector] = self->visit;
        add_sprites(self, subsector->sector);
    }
    for (int32_t i = 0; i < subsector->seg_count; i += SEG_BATCH)
        add_segs(self, &in, &self->map->segs[subsector->first_seg + i],
                 min_int(subsector->seg_count - i, SEG_BATCH));
}

void walk_tree(tp_refresh *self) {
    far_side later[TP_MAX_TREE_DEPTH + 1];
    int32_t depth = 0;
    for (int32_t next = self->map->root;; next = later[--depth].child) {
        while (next >= 0) {
            const tp_node *node = &self->map->nodes[next];
            int32_t side = node_side(node, self->view.scene->x, self->view.scene->y);
            column_range columns = box_columns(self, &node->boxes[!side]);
            later[depth] = (far_side){node->children[!side], columns};
            depth += columns.x < columns.end_x;
            next = node->children[side];
        }
        add_subsector(self, &self->map->subsectors[~next]);
        while (depth > 0 && !may_show(self, later[depth - 1].columns))
            depth--;
        if (depth == 0)
            return;
    }
}
