#include "explore/route/flood.h"

#include "base/seeded.h"

enum {
    DIAGONAL_COST = 7,
    WALL_COST = 6,
    BRINK_COST = 24,
    PORTAL_COST = 32,
    HURT_COST = 60,
    CROWD_COST = 100,
    STEEP_COST = 200,
    MISHAP_COST = 24,
    LEVER_COST = 300,
    LEAP_COST = 500,
    ITEM_BELOW = 8,    /* how far below the feet an item can be taken */
    LONGEST_LEAP = 32, /* tics */
    PLACE_SPACING = 5,
};

static vector place_of(const router *self, int32_t at) {
    return self->chart->grid.nodes[at].at;
}

static int32_t mishaps_at(const router *self, int32_t at) {
    return self->wish.mishaps[mishap_slot(place_of(self, at))];
}

static inline void offer(router *self, int32_t from, int32_t to, int32_t cost, need first) {
    mark *reached = &self->marks[to];
    cost = queue_cost(&self->queue) + self->marks[from].cost % (1 << QUEUE_SHIFT) +
           min_int(cost, DEAREST_STEP);
    if (reached->expanded || (reached->cost && reached->cost <= cost))
        return;
    reached->cost = cost;
    reached->parent = from;
    reached->need = first;
    queue_add(&self->queue, cost, to);
}

void consider(router *self, aim what, arrival how, int32_t cost) {
    int32_t price = self->wish.price(self->wish.user, what);
    if (price >= UNWANTED || cost + price >= self->best_total)
        return;
    self->best_total = cost + price;
    self->best_arrival = how;
    self->route.goal = what;
    self->route.price = price;
}

int32_t node_for(const router *self, vector at, int32_t z) {
    const grid *nodes = &self->chart->grid;
    int32_t best = 0, least = INT32_MAX;
    for (int32_t cursor = 0, near;
         (near = grid_next_near(nodes, at, 2 * GRID_SIZE - 1, &cursor));) {
        span room = span_now(grid_footprint(nodes, near), self->planes);
        bool level = abs(room.lowest_floor - z) <= STEP_HEIGHT;
        bool fits = room.ceiling - room.lowest_floor >= PLAYER_HEIGHT;
        int32_t badness = distance(place_of(self, near), at) + 100 * (!level + !fits) +
                          100 * (room.lowest_floor > z + STEP_HEIGHT);
        if (badness < least) {
            least = badness;
            best = near;
        }
    }
    return best;
}

static void arrive_at_lever(router *self, int32_t index, arrival how) {
    const chart *level = self->chart;
    const lever *which = &level->levers[index];
    self->arrivals[index] = how;
    consider(self, (aim){AIM_LEVER, index}, how, queue_cost(&self->queue));
    if (which->teleports) {
        span room = ground_at(self, grid_node_at(&level->grid, which->exit))->room;
        int32_t landing = node_for(self, which->exit, room.lowest_floor);
        if (landing)
            offer(self, how.node, landing, LEVER_COST, (need){index, TP_NONE});
    }
    int32_t cursor = level->group_sectors.first[which->group], sector, stalled;
    while (which->does.action == TP_ACTION_OPEN &&
           lists_next(&level->group_sectors, &cursor, &sector))
        while (lists_next(&self->stalled, &self->stalled.first[sector], &stalled))
            queue_add(&self->queue, queue_cost(&self->queue), -stalled);
}

/* The nearest of those that the flood has come to, since the sector may not stay open long. */
static int32_t choose_opener(router *self, int32_t sector, int32_t from, int32_t *apart) {
    const lists *openers = &self->chart->sector_openers;
    int32_t best = TP_NONE;
    for (int32_t cursor = openers->first[sector], index; lists_next(openers, &cursor, &index);) {
        if (!self->arrivals[index].node)
            continue;
        uint64_t seed = self->wish.seed + index;
        int32_t its = distance(place_of(self, self->arrivals[index].node), place_of(self, from));
        its += seeded_between(&seed, 0, its + GRID_SIZE);
        if (best == TP_NONE || its < *apart) {
            best = index;
            *apart = its;
        }
    }
    return best;
}

span span_opened(router *self, int32_t at, int32_t from, need *first, int32_t *apart) {
    const footprint *under = grid_footprint(&self->chart->grid, at);
    span room = boundless;
    for (int32_t i = 0; i < under->count; i++) {
        int32_t sector = under->sectors[i], its_apart = 0;
        int32_t opener = choose_opener(self, sector, from, &its_apart);
        tp_travel travel = self->sectors[sector].travel;
        if (opener != TP_NONE)
            travel = tp_survey_opening(self->game, self->chart->levers[opener].line, sector);
        if (memcmp(&travel, &self->sectors[sector].travel, sizeof travel) != 0) {
            *first = (need){opener, sector};
            *apart = its_apart;
        }
        room = span_within(room, span_of(travel));
    }
    return room;
}

static void stall(router *self, int32_t from, int32_t at) {
    const footprint *under = grid_footprint(&self->chart->grid, at);
    for (int32_t i = 0; i < under->count; i++)
        if (self->chart->sector_openers.first[under->sectors[i]])
            lists_add(&self->stalled, under->sectors[i], from);
}

static bool opens_for_step(router *self, int32_t from, int32_t to, need *first, int32_t *cost) {
    if (!ground_at(self, from)->can_open && !ground_at(self, to)->can_open)
        return false;
    int32_t apart = 0;
    span here = span_opened(self, from, from, first, &apart);
    span there = span_opened(self, to, from, first, &apart);
    if (can_step(here, there, grid_footprint(&self->chart->grid, to), self->planes)) {
        *cost += first->sector == self->marks[from].need.sector ? 0 : LEVER_COST + apart;
        return true;
    }
    stall(self, from, from);
    stall(self, from, to);
    return false;
}

/* Returns whether the step ends at the next node, rather than somewhere else. */
static bool cross_levers(router *self, int32_t from, int32_t to, need first) {
    const chart *level = self->chart;
    segment step = {place_of(self, from), place_of(self, to)};
    bool ends_there = true;
    int32_t cursor = level->node_levers.first[from], index;
    while (lists_next(&level->node_levers, &cursor, &index)) {
        const lever *which = &level->levers[index];
        if (which->does.trigger != TP_TRIGGER_WALK || !self->usable[index] ||
            !segments_cross(which->place, step) ||
            (which->teleports && side_of(which->place, step.from) <= 0))
            continue;
        if (!self->arrivals[index].node)
            arrive_at_lever(self, index, (arrival){from, to, first});
        ends_there &= !which->teleports && !is_exit(which);
    }
    return ends_there;
}

/* Follows a fall from a ledge, a tic at a time, to the first higher ground that it can catch. */
static void leap(router *self, int32_t from, tp_angle angle) {
    const grid *nodes = &self->chart->grid;
    int32_t z = ground_at(self, from)->room.highest_floor, last_floor = z;
    for (int32_t tic = 1; tic <= LONGEST_LEAP; tic++) {
        vector at = plus(place_of(self, from), heading(angle, tic * self->wish.leap_speed));
        int32_t over = grid_node_at(nodes, at);
        span room = ground_at(self, over)->room;
        if (!over || room.lowest_floor - z > STEP_HEIGHT ||
            room.ceiling - max_int(z, room.lowest_floor) < PLAYER_HEIGHT)
            return;
        if (room.highest_floor >= z || room.highest_floor - last_floor > STEP_HEIGHT) {
            int32_t mishaps = mishaps_at(self, from);
            if (room.highest_floor - last_floor > STEP_HEIGHT)
                offer(self, from, over, LEAP_COST + tic * 60 + mishaps * 4 * MISHAP_COST, no_need);
            if (room.highest_floor >= z)
                return;
        }
        last_floor = min_int(last_floor, room.lowest_floor);
        z -= tic > 1 ? tic : 0;
    }
}

static void try_leaps(router *self, int32_t from, int direction) {
    uint64_t seed = self->wish.seed ^ (uint64_t)from << 8;
    tp_angle straight = (tp_angle)direction * ANGLE_90;
    leap(self, from, straight);
    leap(self, from, straight + ((tp_angle)seeded_between(&seed, -48, 48) << 24));
}

static int32_t cost_of_leaving(const router *self, int32_t from) {
    bool hurts = ground_at(self, from)->hurts && !self->wish.hurries;
    return hurts * HURT_COST + self->marks[from].crowded * CROWD_COST +
           self->chart->beside_portal[from] * PORTAL_COST + mishaps_at(self, from) * MISHAP_COST;
}

/* A steep step takes several stairs at once, or waits for a lift to rise. */
typedef enum footing { FOOTING_BLOCKED, FOOTING_DROP, FOOTING_STEEP, FOOTING_LEVEL } footing;

static inline footing footing_of(const router *self, int32_t from, int32_t to) {
    const ground *here = ground_at(self, from), *there = ground_at(self, to);
    if (here == there)
        return FOOTING_LEVEL;
    if (!to ||
        !can_step(here->room, there->room, grid_footprint(&self->chart->grid, to), self->planes))
        return FOOTING_BLOCKED;
    if (there->room.lowest_floor - here->room.lowest_floor > STEP_HEIGHT)
        return FOOTING_STEEP;
    bool drops = here->room.highest_floor - there->room.lowest_floor > STEP_HEIGHT;
    return drops ? FOOTING_DROP : FOOTING_LEVEL;
}

static inline void take_step(router *self, int32_t from, int32_t to, int32_t cost, need first) {
    if (!self->chart->node_levers.first[from] || cross_levers(self, from, to, first))
        offer(self, from, to, cost, first);
}

static void take_open_steps(router *self, int32_t from, int32_t cost) {
    const grid *nodes = &self->chart->grid;
    bool strides = grid_is_coarse(nodes, from);
    for (int way = 0; way < DIRECTIONS; way++) {
        int32_t to = grid_neighbour(nodes, from, way);
        int32_t its_cost = cost + (way < AXES ? 0 : DIAGONAL_COST);
        if (!self->chart->passed_over[to])
            offer(self, from, to, its_cost, no_need);
        else if (strides)
            offer(self, from, grid_neighbour(nodes, to, way), 2 * its_cost, no_need);
    }
}

static void take_steps(router *self, int32_t from) {
    const grid *nodes = &self->chart->grid;
    footing footings[AXES];
    int32_t cost = cost_of_leaving(self, from) + GRID_SIZE;
    if (self->chart->in_the_open[from]) {
        take_open_steps(self, from, cost);
        return;
    }
    for (int axis = 0; axis < AXES; axis++) {
        footings[axis] = footing_of(self, from, grid_neighbour(nodes, from, axis));
        cost += footings[axis] == FOOTING_BLOCKED ? WALL_COST
                : footings[axis] == FOOTING_DROP  ? BRINK_COST
                                                  : 0;
    }
    for (int axis = 0; axis < AXES; axis++) {
        int32_t to = grid_neighbour(nodes, from, axis);
        int32_t its_cost = cost + (footings[axis] == FOOTING_STEEP ? STEEP_COST : 0);
        int32_t corner = grid_neighbour(nodes, from, AXES + axis);
        need first = no_need;
        if (footings[axis] != FOOTING_BLOCKED ||
            (to && opens_for_step(self, from, to, &first, &its_cost)))
            take_step(self, from, to, its_cost, first);
        if (footings[axis] == FOOTING_DROP && self->wish.leap_speed)
            try_leaps(self, from, axis);
        if (footings[axis] != FOOTING_BLOCKED && footings[(axis + 1) % AXES] != FOOTING_BLOCKED &&
            footing_of(self, from, corner) == FOOTING_LEVEL)
            take_step(self, from, corner, cost + DIAGONAL_COST, no_need);
    }
}

/* A line may be too near to a wall to have a node beyond it, and still be crossed. */
static bool can_work_from(const router *self, const lever *which, int32_t at) {
    vector from = place_of(self, at), face;
    if (which->does.trigger != TP_TRIGGER_WALK)
        return chart_can_work(self->chart, self->game, which, from,
                              ground_at(self, at)->room.highest_floor, self->wish.stretch, &face);
    return distance(nearest_on(which->place, from, 0), from) < self->wish.stretch &&
           (!which->teleports || side_of(which->place, from) > 0);
}

static void look_around(router *self, int32_t at) {
    const chart *level = self->chart;
    span room = ground_at(self, at)->room;
    arrival here = {at, 0, no_need};
    int32_t cursor = level->node_levers.first[at], index;
    while (lists_next(&level->node_levers, &cursor, &index))
        if (self->usable[index] && !self->arrivals[index].node &&
            can_work_from(self, &level->levers[index], at))
            arrive_at_lever(self, index, here);
    if (self->marks[at].prize) {
        const prize *near = &self->prizes[self->marks[at].prize - 1];
        if (near->what.kind == AIM_BOSS || (near->highest >= room.lowest_floor - ITEM_BELOW &&
                                            near->lowest <= room.highest_floor + PLAYER_HEIGHT))
            consider(self, near->what, here, queue_cost(&self->queue));
    }
    if (self->wish.bombards && self->boss.what.kind == AIM_BOSS)
        consider_vantage(self, at);
    const footprint *under = grid_footprint(&level->grid, at);
    if (under->count == 1 && self->sectors[under->sectors[0]].ends_level)
        consider(self, (aim){AIM_DEADLY_EXIT, under->sectors[0]}, here, queue_cost(&self->queue));
    if (self->wish.wants_places && at % PLACE_SPACING == 0)
        consider(self, (aim){AIM_PLACE, at}, here, queue_cost(&self->queue));
}

/* A node comes up again, negated, when a lever that it waited for has been found. */
void flood_from(router *self, int32_t start) {
    offer(self, 0, start, 1, no_need);
    for (int32_t at; queue_take(&self->queue, &at) &&
                     queue_cost(&self->queue) + self->wish.least_price < self->best_total;) {
        if (at > 0 && (self->marks[at].expanded || is_out_of_bounds(self, place_of(self, at))))
            continue;
        if (at > 0) {
            self->marks[at].expanded = true;
            self->grounds[self->chart->grid.nodes[at].footprint].flooded = true;
            look_around(self, at);
        }
        take_steps(self, abs(at));
    }
}
