/* The walk of the BSP tree, from near to far. */
#include "base/partition.h"
#include "render/classic/classic.h"

typedef struct column_range {
    int32_t x, end_x;
} column_range;

static tp_angle direction_of(const tp_scene *scene, tp_fixed x, tp_fixed y) {
    return angle_of(wrap_sub(x, scene->x), wrap_sub(y, scene->y));
}

/* The columns between two directions that are less than half a turn apart. */
static column_range columns_between(const tp_refresh *self, tp_angle left, tp_angle right) {
    tp_angle half = self->lens.half_field, field = 2 * half, sweep = left - right;
    tp_angle from_right = left - self->view.scene->angle + half;
    tp_angle from_left = half - (right - self->view.scene->angle);
    if ((from_right > field && from_right - field >= sweep) ||
        (from_left > field && from_left - field >= sweep))
        return (column_range){0, 0};
    left = (from_right > field ? field : from_right) - half;
    right = half - (from_left > field ? field : from_left);
    return (column_range){self->lens.angle_columns[(left + ANGLE_90) >> FINE_SHIFT],
                          self->lens.angle_columns[(right + ANGLE_90) >> FINE_SHIFT]};
}

static bool box_may_show(const tp_refresh *self, const tp_box *box) {
    const tp_scene *scene = self->view.scene;
    bool west = scene->x <= box->left, east = !west && scene->x >= box->right;
    bool north = scene->y >= box->top, south = !north && scene->y <= box->bottom;
    if (!(west | east | north | south))
        return true;
    /* The corners that the eye sees furthest to the left and to the right. */
    tp_angle left = direction_of(scene, north | (east & !south) ? box->right : box->left,
                                 west | (north & !east) ? box->top : box->bottom);
    tp_angle right = direction_of(scene, south | (east & !north) ? box->right : box->left,
                                  east | (north & !west) ? box->top : box->bottom);
    if (left - right >= ANGLE_180)
        return true;
    column_range seen = columns_between(self, left, right);
    return coverage_find(&self->coverage, true, seen.x, seen.end_x) < seen.end_x;
}

static bool looks_alike(const tp_sector_look *a, const tp_sector_look *b) {
    return a->floor == b->floor && a->ceiling == b->ceiling && a->light == b->light &&
           a->floor_flat == b->floor_flat && a->ceiling_flat == b->ceiling_flat;
}

static void add_seg(tp_refresh *self, room *in, const tp_seg *seg) {
    const tp_scene *scene = self->view.scene;
    tp_angle left = direction_of(scene, seg->start.x, seg->start.y);
    tp_angle right = direction_of(scene, seg->end.x, seg->end.y);
    if (left - right >= ANGLE_180)
        return;
    column_range seen = columns_between(self, left, right);
    int32_t x = coverage_find(&self->coverage, true, seen.x, seen.end_x);
    if (x == seen.end_x)
        return;

    const tp_sector_look *back = seg->back == TP_NONE ? NULL : &scene->sectors[seg->back];
    bool solid = !back || back->ceiling <= in->sector->floor || back->floor >= in->sector->ceiling;
    if (!solid && looks_alike(in->sector, back) && scene->sides[seg->side].middle == 0)
        return;
    while (x < seen.end_x) {
        int32_t end_x = coverage_find(&self->coverage, false, x, seen.end_x);
        add_wall(self, in, seg, left, x, end_x);
        if (solid)
            coverage_fill(&self->coverage, x, end_x);
        x = coverage_find(&self->coverage, true, end_x, seen.end_x);
    }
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
    for (int32_t i = 0; i < subsector->seg_count; i++)
        add_seg(self, &in, &self->map->segs[subsector->first_seg + i]);
}

void walk_tree(tp_refresh *self) {
    const tp_map *map = self->map;
    int32_t far_sides[TP_MAX_TREE_DEPTH + 1], depth = 0; /* twice the node, plus the side */
    for (int32_t next = map->root;;) {
        while (next >= 0) {
            int32_t side = node_side(&map->nodes[next], self->view.scene->x, self->view.scene->y);
            far_sides[depth++] = 2 * next + !side;
            next = map->nodes[next].children[side];
        }
        add_subsector(self, &map->subsectors[~next]);
        int32_t far;
        do {
            if (depth == 0)
                return;
            far = far_sides[--depth];
        } while (!box_may_show(self, &map->nodes[far >> 1].boxes[far & 1]));
        next = map->nodes[far >> 1].children[far & 1];
    }
}
