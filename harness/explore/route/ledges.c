/* Lines that a body could cross by their heights, and that the flood did not: a ladder of thin
 * steps or a tight gap can slip between the grid's nodes. */
#include "explore/route/flood.h"

enum { LEDGE_REACH = 3 * GRID_SIZE };

static bool *find_sectors_stood_on(const router *self) {
    const grid *nodes = &self->chart->grid;
    bool *stood_on = must_allocate(self->chart->map->sector_count, sizeof *stood_on);
    for (size_t i = 0; i < nodes->footprint_count; i++) {
        for (int32_t k = 0; self->grounds[i].flooded && k < nodes->footprints[i].count; k++) {
            int32_t sector = nodes->footprints[i].sectors[k];
            stood_on[sector] |= span_of(self->sectors[sector].travel).highest_floor >=
                                self->grounds[i].room.lowest_floor;
        }
    }
    return stood_on;
}

static void consider_ledge(router *self, int32_t line, int32_t floor) {
    vector middle = middle_of(segment_of(&self->chart->map->lines[line]));
    const grid *nodes = &self->chart->grid;
    int32_t best = 0, least = INT32_MAX;
    for (int32_t cursor = 0, at; (at = grid_next_near(nodes, middle, LEDGE_REACH, &cursor));) {
        int32_t apart = distance(nodes->nodes[at].at, middle);
        if (self->marks[at].expanded && apart < least &&
            abs(ground_at(self, at)->room.lowest_floor - floor) <= STEP_HEIGHT) {
            least = apart;
            best = at;
        }
    }
    if (best)
        consider(self, (aim){AIM_LEDGE, line}, (arrival){best, 0, no_need}, self->marks[best].cost);
}

void consider_ledges(router *self) {
    const tp_map *map = self->chart->map;
    bool *stood_on = find_sectors_stood_on(self);
    for (int32_t i = 0; i < map->line_count; i++) {
        const tp_line *line = &map->lines[i];
        if (is_wall(line) || stood_on[line->sectors[0]] == stood_on[line->sectors[1]])
            continue;
        int32_t floor = units_of(self->planes[line->sectors[stood_on[line->sectors[1]]]].floor);
        span gap = span_across(line, self->planes);
        if (gap.lowest_floor - floor <= STEP_HEIGHT &&
            gap.ceiling - gap.lowest_floor >= PLAYER_HEIGHT)
            consider_ledge(self, i, floor);
    }
    free(stood_on);
}
