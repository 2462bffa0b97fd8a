/* Places from which a rocket that is fired level flies to a boss, if only while a lift passes. */
#include "explore/route/flood.h"

enum { ROCKET_HEIGHT = 32, ROCKET_SIZE = 8, LEEWAY = 24, STILL_SPACING = 17 };

typedef struct flight {
    const router *router;
    int32_t lowest, highest; /* the floors from which it passes every line so far */
} flight;

static bool narrow_flight(void *user, int32_t index) {
    flight *self = user;
    const tp_line *line = &self->router->chart->map->lines[index];
    if (line->sectors[0] == TP_NONE || line->sectors[1] == TP_NONE)
        return false;
    span gap = span_across(line, self->router->planes);
    /* A lift's own edge is no obstacle to its rider. */
    if (!self->router->chart->sector_openers.first[line->sectors[0]] &&
        !self->router->chart->sector_openers.first[line->sectors[1]])
        self->lowest = max_int(self->lowest, gap.lowest_floor - ROCKET_HEIGHT);
    self->highest = min_int(self->highest, gap.ceiling - ROCKET_HEIGHT - ROCKET_SIZE);
    return self->lowest <= self->highest;
}

void consider_vantage(router *self, int32_t at) {
    const ground *here = ground_at(self, at);
    if (grid_footprint(&self->chart->grid, at)->count > 1 ||
        (!here->can_open && at % STILL_SPACING != 0))
        return;
    segment ray = {self->chart->grid.nodes[at].at, self->boss.at};
    if (distance(ray.from, ray.to) >= BOSS_RANGE)
        return;
    need first = no_need;
    int32_t apart;
    span room = span_opened(self, at, at, &first, &apart);
    flight path = {self, room.lowest_floor, room.highest_floor};
    vector along = minus(ray.to, ray.from);
    for (int32_t offset = -LEEWAY; offset <= LEEWAY; offset += 2 * LEEWAY) {
        vector aside = with_length((vector){along.y, -along.x}, offset);
        segment edge = {plus(ray.from, aside), plus(ray.to, aside)};
        if (!walls_across(&self->chart->walls, edge, narrow_flight, &path))
            return;
    }
    consider(self, self->boss.what, (arrival){at, 0, first}, queue_cost(&self->queue));
}
