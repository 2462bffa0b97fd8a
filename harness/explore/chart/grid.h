/* The places where the player's body fits between the walls, whatever the heights: a node for each
 * square of a grid. The bodies at neighbouring nodes overlap, so no wall can lie between them. */
#ifndef EXPLORE_GRID_H
#define EXPLORE_GRID_H

#include "explore/chart/walls.h"
#include "ticproof/survey.h"

enum { GRID_SHIFT = 4, GRID_SIZE = 1 << GRID_SHIFT, FOOTPRINT_SIZE = 11 };

/* The four along the axes come first, anticlockwise; diagonal 4 + n lies between n and n + 1. */
enum { AXES = 4, DIRECTIONS = 8 };

/* The sectors that a body touches, which decide its floor and ceiling. The first is the one that
 * its centre is in. */
typedef struct footprint {
    int32_t count, sectors[FOOTPRINT_SIZE];
} footprint;

typedef struct node {
    vector at;
    int32_t square, footprint;
} node;

/* Node 0 stands for none. */
typedef struct grid {
    vector origin;
    int32_t columns, rows;
    int32_t strides[DIRECTIONS];
    int32_t *squares; /* each one's node */
    node *nodes;
    size_t node_count;
    footprint *footprints;
    size_t footprint_count;
} grid;

/* Covers what is joined to the player's place, or to a teleporter's exit. */
grid grid_create(tp_game *game, const walls *lines);
void grid_free(grid *self);

static inline int32_t grid_node_at(const grid *self, vector at) {
    uint32_t column = (uint32_t)(at.x - self->origin.x) >> GRID_SHIFT;
    uint32_t row = (uint32_t)(at.y - self->origin.y) >> GRID_SHIFT;
    bool inside = column < (uint32_t)self->columns && row < (uint32_t)self->rows;
    return inside ? self->squares[row * self->columns + column] : 0;
}

static inline int32_t grid_neighbour(const grid *self, int32_t from, int direction) {
    return self->squares[self->nodes[from].square + self->strides[direction]];
}

/* One node in four is: those in every other row and column. */
static inline bool grid_is_coarse(const grid *self, int32_t at) {
    vector offset = minus(self->nodes[at].at, self->origin);
    return !((offset.x | offset.y) & GRID_SIZE);
}

static inline const footprint *grid_footprint(const grid *self, int32_t at) {
    return &self->footprints[self->nodes[at].footprint];
}

/* Lists the nodes that are less than `radius` from `centre` on both axes. Start with a cursor of 0.
 * Returns 0 after the last. */
int32_t grid_next_near(const grid *self, vector centre, int32_t radius, int32_t *cursor);

#endif
