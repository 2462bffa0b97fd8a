/* Which sector a point is in: the BSP's answer, rounding included, without most of the walk. */
#ifndef LEVEL_LOCATOR_H
#define LEVEL_LOCATOR_H

#include "level/level.h"

/* A grid over the map, filled in as it is asked. A cell is 0 until then, ~sector if all of it lies
 * in one, or else 1 + the node at which a walk can start. */
typedef struct locator {
    const tp_map *map;
    tp_fixed x, y;
    uint32_t width, height;
    int shift;
    int32_t *cells;
    int32_t *districts; /* squares of cells: the child at which their walks start, or 0 */
} locator;

/* The grid is level memory. */
bool locator_create(locator *self, zone *memory, const level *place, tp_error *error);

/* `cell` is the point's, or nullptr off the grid. */
int32_t locate_by_walking(const locator *self, int32_t *cell, tp_point at);

static inline int32_t locate_sector(const locator *self, tp_point at) {
    uint32_t column = ((uint32_t)at.x - (uint32_t)self->x) >> self->shift;
    uint32_t row = ((uint32_t)at.y - (uint32_t)self->y) >> self->shift;
    if (column >= self->width || row >= self->height)
        return locate_by_walking(self, nullptr, at);
    int32_t *cell = &self->cells[row * self->width + column];
    return *cell < 0 ? ~*cell : locate_by_walking(self, cell, at);
}

#endif
