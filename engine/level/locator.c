#include "level/locator.h"

#include "base/partition.h"

enum { FINEST_SHIFT = FRACTION_BITS + 5, MAX_CELLS = 1 << 18, BOTH_SIDES = 2, PATIENCE = 24 };

enum { DISTRICT_SHIFT = 2 };

static uint32_t districts_in(uint32_t cells) {
    return (cells >> DISTRICT_SHIFT) + 1;
}

bool locator_create(locator *self, zone *memory, const level *place, tp_error *error) {
    const blockmap *blocks = &place->blockmap;
    uint32_t width = (uint32_t)min_int(blocks->width + 1, 512) << (BLOCK_SHIFT - FINEST_SHIFT);
    uint32_t height = (uint32_t)min_int(blocks->height + 1, 512) << (BLOCK_SHIFT - FINEST_SHIFT);
    int coarser = 0;
    while ((width >> coarser) * (height >> coarser) > MAX_CELLS)
        coarser++;
    /* A point on an upright or level partition counts as west or south of it. Cells that start just
     * past the mappers' grid lines so stay on one side of most. */
    tp_fixed grid_mask = -(1 << (FINEST_SHIFT + coarser));
    *self = (locator){.map = &place->map,
                      .x = (blocks->x & grid_mask) + 1,
                      .y = (blocks->y & grid_mask) + 1,
                      .width = width >> coarser,
                      .height = height >> coarser,
                      .shift = FINEST_SHIFT + coarser};
    size_t cells = (size_t)self->width * self->height;
    size_t districts = (size_t)districts_in(self->width) * districts_in(self->height);
    self->cells =
        zone_allocate_array(memory, cells + districts, sizeof(int32_t), TP_TAG_LEVEL, error);
    self->districts = self->cells ? self->cells + cells : nullptr;
    return self->cells;
}

typedef struct square {
    tp_fixed x, y, size;
} square;

/* The side on which node_side puts every point of the square, if it is sure to be one. Its two
 * products are each rounded by less than UNIT. */
static int square_side(const tp_node *node, square area) {
    int64_t dx = (int64_t)area.x - node->x, dy = (int64_t)area.y - node->y;
    if (dx < INT32_MIN || dy < INT32_MIN || dx + area.size > INT32_MAX ||
        dy + area.size > INT32_MAX)
        return BOTH_SIDES;
    if (node->dx == 0 || node->dy == 0) {
        int side = node_side(node, area.x, area.y);
        return side == node_side(node, area.x + area.size, area.y + area.size) ? side : BOTH_SIDES;
    }
    int64_t along_x = node->dy >> FRACTION_BITS, along_y = -(node->dx >> FRACTION_BITS);
    int64_t corner = along_x * dx + along_y * dy;
    int64_t gain = (along_x > 0 ? along_x : 0) + (along_y > 0 ? along_y : 0);
    int64_t loss = along_x + along_y - gain;
    return corner + loss * area.size >= UNIT    ? 0
           : corner + gain * area.size <= -UNIT ? 1
                                                : BOTH_SIDES;
}

static int32_t descend(const tp_map *map, int32_t at, square area) {
    for (int side; at >= 0 && (side = square_side(&map->nodes[at], area)) != BOTH_SIDES;)
        at = map->nodes[at].children[side];
    return at;
}

/* The one sector that the square can be in below a node, or TP_NONE. */
static int32_t only_sector(const tp_map *map, int32_t at, square area, int *patience) {
    at = descend(map, at, area);
    if (at < 0)
        return map->subsectors[~at].sector;
    if (--*patience < 0)
        return TP_NONE;
    int32_t sector = only_sector(map, map->nodes[at].children[0], area, patience);
    if (sector == TP_NONE || sector != only_sector(map, map->nodes[at].children[1], area, patience))
        return TP_NONE;
    return sector;
}

/* Fails where it would wrap. */
static bool find_square(const locator *self, tp_point at, int shift, square *area) {
    tp_fixed size = (1 << shift) - 1;
    *area = (square){wrap_sub(at.x, wrap_sub(at.x, self->x) & size),
                     wrap_sub(at.y, wrap_sub(at.y, self->y) & size), size};
    return area->x <= INT32_MAX - size && area->y <= INT32_MAX - size;
}

/* The cells of a district share the first part of their way down the tree. */
static int32_t district_start(const locator *self, tp_point at) {
    int shift = self->shift + DISTRICT_SHIFT;
    uint32_t column = (uint32_t)wrap_sub(at.x, self->x) >> shift;
    uint32_t row = (uint32_t)wrap_sub(at.y, self->y) >> shift;
    int32_t *known = &self->districts[row * districts_in(self->width) + column];
    square area;
    if (*known == 0 && find_square(self, at, shift, &area))
        *known = descend(self->map, self->map->root, area);
    return *known ? *known : self->map->root;
}

static int32_t survey_cell(const locator *self, tp_point at) {
    square area;
    if (!find_square(self, at, self->shift, &area))
        return self->map->root + 1;
    int32_t node = descend(self->map, district_start(self, at), area);
    int32_t sector = only_sector(self->map, node, area, &(int){PATIENCE});
    return sector == TP_NONE ? node + 1 : ~sector;
}

int32_t locate_by_walking(const locator *self, int32_t *cell, tp_point at) {
    const tp_map *map = self->map;
    int32_t node = map->root;
    if (cell && node >= 0) {
        if (*cell == 0)
            *cell = survey_cell(self, at);
        if (*cell < 0)
            return ~*cell;
        node = *cell - 1;
    }
    while (node >= 0)
        node = map->nodes[node].children[node_side(&map->nodes[node], at.x, at.y)];
    return map->subsectors[~node].sector;
}
