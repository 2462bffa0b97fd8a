#include "explore/route/flood.h"

enum { ITEM_REACH = 33, BOSS_REACH = 200, LARGEST_CROWD = 128 };

router *router_create(const chart *level) {
    router *self = must_allocate(1, sizeof *self);
    *self = (router){
        .chart = level,
        .sectors = must_allocate(level->map->sector_count, sizeof *self->sectors),
        .grounds = must_allocate(level->grid.footprint_count, sizeof *self->grounds),
        .usable = must_allocate(level->lever_count, sizeof *self->usable),
        .marks = must_allocate(level->grid.node_count, sizeof *self->marks),
        .arrivals = must_allocate(level->lever_count, sizeof *self->arrivals),
        .stalled = lists_create(level->map->sector_count),
        .queue.buckets = lists_create(QUEUE_BUCKETS),
    };
    return self;
}

void router_destroy(router *self) {
    free(self->sectors);
    free(self->grounds);
    free(self->usable);
    free(self->prizes);
    free(self->marks);
    free(self->arrivals);
    free(self->route.nodes);
    lists_free(&self->stalled);
    lists_free(&self->queue.buckets);
    free(self);
}

static void survey_ground(router *self) {
    const chart *level = self->chart;
    for (int32_t i = 0; i < level->map->sector_count; i++)
        self->sectors[i] = tp_survey_sector(self->game, i);
    for (size_t i = 0; i < level->grid.footprint_count; i++) {
        const footprint *under = &level->grid.footprints[i];
        ground found = {boundless, .hurts = under->count && self->sectors[under->sectors[0]].hurts};
        for (int32_t k = 0; k < under->count; k++) {
            found.room = span_within(found.room, span_of(self->sectors[under->sectors[k]].travel));
            found.can_open |= level->sector_openers.first[under->sectors[k]] != 0;
        }
        self->grounds[i] = found;
    }
}

static void survey_levers(router *self, int32_t keys) {
    for (size_t i = 0; i < self->chart->lever_count; i++) {
        tp_line_survey does = tp_survey_line(self->game, self->chart->levers[i].line);
        self->usable[i] = does.trigger != TP_TRIGGER_NONE && !(does.keys & ~keys);
        self->arrivals[i].node = 0;
    }
}

static void add_prize(router *self, aim_kind kind, const tp_thing_survey *thing, int32_t reach) {
    span floor = span_of(self->sectors[thing->sector].travel);
    int32_t above = units_of(thing->z) - units_of(self->planes[thing->sector].floor);
    prize added = {{kind, thing->serial},
                   vector_of(thing->at),
                   floor.lowest_floor + above,
                   floor.highest_floor + above};
    if (self->prize_count == INT16_MAX || self->wish.price(self->wish.user, added.what) >= UNWANTED)
        return;
    APPEND(self->prizes, self->prize_count, added);
    if (kind == AIM_BOSS)
        self->boss = added;
    for (int32_t cursor = 0, at;
         (at = grid_next_near(&self->chart->grid, added.at, reach, &cursor));)
        if (kind == AIM_KEY || !self->marks[at].prize)
            self->marks[at].prize = (int16_t)self->prize_count;
}

static void mark_crowd(router *self, const tp_thing_survey *thing) {
    int32_t reach = clamp_int(units_of(thing->radius), 0, LARGEST_CROWD) + PLAYER_RADIUS + 2;
    vector centre = vector_of(thing->at);
    for (int32_t cursor = 0, at; (at = grid_next_near(&self->chart->grid, centre, reach, &cursor));)
        self->marks[at].crowded = true;
}

static void survey_things(router *self, int32_t keys) {
    tp_thing_survey thing;
    self->prize_count = 0;
    self->boss = (prize){};
    for (int32_t cursor = 0; tp_survey_next_thing(self->game, &cursor, &thing);) {
        if (thing.role != TP_ROLE_BOSS && is_out_of_bounds(self, vector_of(thing.at)))
            continue;
        if (thing.role == TP_ROLE_KEY && (thing.keys & ~keys))
            add_prize(self, AIM_KEY, &thing, ITEM_REACH + 5 * self->wish.stretch / 2);
        else if (thing.role == TP_ROLE_SUPPLY)
            add_prize(self, AIM_SUPPLY, &thing, ITEM_REACH);
        else if (thing.role == TP_ROLE_BOSS)
            add_prize(self, AIM_BOSS, &thing, BOSS_REACH);
        else if (thing.role == TP_ROLE_MONSTER || thing.role == TP_ROLE_BREAKABLE)
            mark_crowd(self, &thing);
    }
}

static need first_need(const router *self, arrival how) {
    need first = how.need;
    for (int32_t at = how.node; at; at = self->marks[at].parent)
        if (self->marks[at].need.lever != TP_NONE)
            first = self->marks[at].need;
    return first;
}

/* The node in the middle of a stride, or 0. */
static int32_t node_passed_over(const chart *level, int32_t from, int32_t to) {
    for (int way = 0; to && way < DIRECTIONS; way++) {
        int32_t between = grid_neighbour(&level->grid, from, way);
        if (level->passed_over[between] && grid_neighbour(&level->grid, between, way) == to)
            return between;
    }
    return 0;
}

/* Takes in the way to an arrival, and those to all the levers that it needs. */
static void widen_corridor(router *self, arrival how) {
    if (how.need.lever != TP_NONE)
        widen_corridor(self, self->arrivals[how.need.lever]);
    for (int32_t at = how.node; at && !self->marks[at].planned; at = self->marks[at].parent) {
        self->marks[at].planned = true;
        corridor_include(&self->corridor, self->chart->grid.nodes[at].at);
        if (self->marks[at].need.lever != TP_NONE)
            widen_corridor(self, self->arrivals[self->marks[at].need.lever]);
    }
}

/* The flood came to each lever before any step that needs it, so this ends. */
static void trace_route(router *self) {
    route *found = &self->route;
    arrival how = self->best_arrival;
    found->first = found->goal;
    found->sector = TP_NONE;
    for (need first; (first = first_need(self, how)).lever != TP_NONE;) {
        found->first = (aim){AIM_LEVER, first.lever};
        found->sector = first.sector;
        how = self->arrivals[first.lever];
    }
    found->target = self->chart->grid.nodes[how.node].at;
    for (size_t i = 0; i < self->prize_count; i++)
        if (same_aim(self->prizes[i].what, found->first))
            found->target = self->prizes[i].at;

    found->crosses = how.beyond != 0;
    found->node_count = 0;
    if (how.beyond)
        APPEND(found->nodes, found->node_count, how.beyond);
    for (int32_t at = how.node; at; at = self->marks[at].parent) {
        APPEND(found->nodes, found->node_count, at);
        int32_t between = node_passed_over(self->chart, at, self->marks[at].parent);
        if (between)
            APPEND(found->nodes, found->node_count, between);
    }
    for (size_t i = 0; i < found->node_count / 2; i++) {
        int32_t early = found->nodes[found->node_count - 1 - i];
        found->nodes[found->node_count - 1 - i] = found->nodes[i];
        found->nodes[i] = early;
    }
}

const route *router_find(router *self, const tp_game *game, const wish *wanted) {
    const chart *level = self->chart;
    tp_player_survey player = tp_survey_player(game);
    self->game = game;
    self->planes = tp_survey_planes(game);
    self->wish = *wanted;
    self->best_total = UNWANTED;
    memset(self->marks, 0, level->grid.node_count * sizeof *self->marks);
    lists_clear(&self->stalled, level->map->sector_count);
    queue_clear(&self->queue);
    survey_ground(self);
    survey_levers(self, player.keys);
    survey_things(self, player.keys);

    int32_t start = node_for(self, vector_of(player.at), units_of(player.z));
    if (start)
        flood_from(self, start);
    if (wanted->wants_ledges && self->queue.waiting == 0)
        consider_ledges(self);
    if (self->best_total == UNWANTED)
        return nullptr;
    trace_route(self);
    if (!wanted->keeps_to_plan) {
        memset(&self->corridor, 0, sizeof self->corridor);
        widen_corridor(self, self->best_arrival);
    }
    return &self->route;
}
