#include "explore/pilot/follower.h"

#include "base/seeded.h"

enum {
    LOOK_AHEAD = 14, /* nodes */
    FIGHTING_PATIENCE = 200,
    LONGEST_DASH = 70,
    LONGEST_STAND = 300,
};

static span room_here(const follower *self) {
    return (span){self->pilot->z, self->pilot->z, INT16_MAX};
}

/* Whether a straight run gets there, with no fall and no teleporter on the way. */
static bool is_straight_run(const follower *self, size_t index) {
    enum { SAMPLE = 10 };
    vector way = minus(place_of(self, index), self->pilot->at);
    int32_t samples = length_of(way) / SAMPLE + 1, last_footprint = 0;
    span room = room_here(self);
    int32_t lowest = min_int(self->pilot->z, room_at(self, self->route->nodes[index]).lowest_floor);
    for (int32_t i = 1; i <= samples; i++) {
        int32_t at = grid_node_at(self->grid, plus(self->pilot->at, scaled(way, i, samples)));
        if (!at || (self->pilot->chart->beside_portal[at] && i < samples - 1))
            return false;
        if (self->grid->nodes[at].footprint == last_footprint)
            continue;
        span before = room;
        room = room_at(self, at);
        if (!steps_now(self, before, at) || room.lowest_floor - before.lowest_floor > STEP_HEIGHT)
            return false;
        last_footprint = self->grid->nodes[at].footprint;
        if (room.lowest_floor < lowest - STEP_HEIGHT)
            return false;
    }
    return true;
}

static void note_headway(follower *self) {
    size_t before = self->passed;
    for (size_t i = before + 1; i <= self->aim; i++)
        if (distance(place_of(self, i), self->pilot->at) <=
            distance(place_of(self, self->passed), self->pilot->at))
            self->passed = i;
    self->idle_tics = self->passed == before ? self->idle_tics + 1 : 0;
}

static void look_ahead(follower *self) {
    while (self->aim > self->passed + 1 && !is_straight_run(self, self->aim))
        self->aim--;
    if (self->aim == self->passed + 1 && !next_step_is_open(self, self->passed))
        self->aim--;
    while (self->aim < self->last && self->aim < self->passed + LOOK_AHEAD &&
           next_step_is_open(self, self->aim) &&
           (self->aim == self->passed || is_straight_run(self, self->aim + 1)))
        self->aim++;
}

static bool drifts_over_brink(const follower *self) {
    enum { BRAKING_TICS = 5 };
    const pilot *flier = self->pilot;
    vector drift = {flier->player.speed.x, flier->player.speed.y};
    int32_t at = grid_node_at(self->grid, plus(flier->at, scaled(drift, BRAKING_TICS, UNIT)));
    return at && room_at(self, at).lowest_floor < flier->z - STEP_HEIGHT;
}

static int32_t speed_towards(const follower *self, vector aim_at) {
    const style *manner = &self->pilot->style;
    int32_t speed = min_int(1 + distance(aim_at, self->pilot->at) * manner->daring / 16,
                            drifts_over_brink(self) ? manner->brink_speed : TOP_SPEED);
    return min_int(speed, manner->speed);
}

static bool stands_to_fight(follower *self) {
    pilot *flier = self->pilot;
    if (!flier->has_foe || self->stood_tics >= LONGEST_STAND ||
        distance(vector_of(flier->foe.at), flier->at) >= flier->style.stand_range)
        return false;
    self->stood_tics++;
    self->idle_tics = 0;
    return true;
}

static bool waits_for_way(follower *self) {
    const int32_t *nodes = self->route->nodes;
    return self->aim < self->last && !next_step_is_open(self, self->aim) &&
           (is_moving(self, nodes[self->aim]) || is_moving(self, nodes[self->aim + 1])) &&
           self->waited_tics++ < LONGEST_WAIT;
}

static bool has_arrived(const follower *self) {
    enum { NEAR_THE_END = 4, CLOSE = 12 };
    vector face;
    if (self->last + 1 == self->route->node_count && self->passed + NEAR_THE_END >= self->last &&
        lever_is_in_reach(self, &face))
        return true;
    return self->passed == self->last &&
           distance(place_of(self, self->last), self->pilot->at) <= CLOSE;
}

/* A body that has stuck for a while tries a few tics in some other direction. */
static bool wriggles(follower *self) {
    enum { SPEED = 8 };
    pilot *flier = self->pilot;
    int32_t stuck = self->idle_tics % PATIENCE;
    if (stuck <= PATIENCE / 3 || stuck > PATIENCE / 2)
        return false;
    uint64_t seed = flier->seed + self->passed + self->idle_tics / PATIENCE;
    pilot_move(flier, plus(flier->at, heading((tp_angle)seeded_next(&seed), 4 * GRID_SIZE)), SPEED);
    return true;
}

static bool walk_stretch(follower *self) {
    pilot *flier = self->pilot;
    for (; !has_arrived(self); note_headway(self)) {
        look_ahead(self);
        if (flier->player.frozen || flier->player.airborne || waits_for_way(self))
            self->idle_tics = 0;
        flier->blocked = self->idle_tics > PATIENCE / 2;
        if (flier->done || self->idle_tics > (flier->has_foe ? FIGHTING_PATIENCE : PATIENCE))
            return false;
        vector from = flier->at, towards = place_of(self, self->aim);
        if (!wriggles(self))
            pilot_move(flier, towards, stands_to_fight(self) ? 0 : speed_towards(self, towards));
        if (distance(from, flier->at) > TELEPORT_JUMP)
            return false;
    }
    return true;
}

static vector find_run_up(const follower *self, vector brink, vector landing) {
    vector start = brink;
    for (int32_t i = 1; i <= self->pilot->style.run_up; i++) {
        vector back = plus(brink, with_length(minus(brink, landing), i * GRID_SIZE));
        int32_t at = grid_node_at(self->grid, back);
        if (!steps_now(self, room_here(self), at) || self->pilot->chart->beside_portal[at] ||
            room_at(self, at).lowest_floor < self->pilot->z - STEP_HEIGHT)
            break;
        start = back;
    }
    return start;
}

static bool is_being_lifted(const pilot *flier) {
    tp_sector_survey below = tp_survey_sector(flier->game, flier->player.sector);
    return below.moving && units_of(below.travel.highest_floor) > flier->z;
}

static bool take_leap(follower *self) {
    pilot *flier = self->pilot;
    const int32_t *nodes = self->route->nodes;
    vector brink = place_of(self, self->last), landing = place_of(self, self->last + 1);
    while (!flier->done && is_being_lifted(flier) && self->waited_tics++ < LONGEST_WAIT)
        pilot_move(flier, brink, 1);
    pilot_go_to(flier, find_run_up(self, brink, landing), 8);
    vector way = minus(landing, brink);
    int32_t speed = seeded_between(&flier->seed, 0, 1)
                        ? TOP_SPEED
                        : seeded_between(&flier->seed, TOP_SPEED / 3, TOP_SPEED);
    for (int32_t tic = 0; tic < LONGEST_DASH && !flier->done &&
                          (dot(minus(landing, flier->at), way) > 0 || flier->player.airborne);
         tic++)
        pilot_move(flier, landing, speed);
    return flier->z >= room_at(self, nodes[self->last + 1]).lowest_floor - STEP_HEIGHT;
}

static bool is_leap(const follower *self, size_t index) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (grid_neighbour(self->grid, self->route->nodes[index], direction) ==
            self->route->nodes[index + 1])
            return false;
    return true;
}

bool follow_route(pilot *flier, const route *way, vector *mishap) {
    follower self = {.pilot = flier,
                     .grid = &flier->chart->grid,
                     .route = way,
                     .first_keys = flier->player.keys};
    if (way->first.kind == AIM_LEVER)
        self.lever = &flier->chart->levers[way->first.id];
    size_t end = way->node_count - 1 - way->crosses;
    for (;; self.passed = self.aim = ++self.last) {
        while (self.last < end && !is_leap(&self, self.last))
            self.last++;
        bool walked = walk_stretch(&self);
        flier->blocked = false;
        *mishap = place_of(&self, self.passed + (self.passed < self.last));
        if (!walked || self.last == end)
            return walked && finish_route(&self);
        if (!take_leap(&self))
            return false;
    }
}
