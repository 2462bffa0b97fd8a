#include "explore/pilot/follower.h"

#include "base/seeded.h"
#include "explore/pilot/retake.h"

enum {
    LOOK_AHEAD = 14, /* nodes */
    FIGHTING_PATIENCE = 200,
    LONGEST_STAND = 300,
};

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
           will_wait(self);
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

static bool clears_barrel(follower *self) {
    enum { MOST_BARRELS = 12, NODES_BACK = 12 };
    pilot *flier = self->pilot;
    if (!flier->has_foe || flier->foe.role != TP_ROLE_BREAKABLE || self->barrels++ >= MOST_BARRELS)
        return false;
    self->passed = self->aim =
        self->passed - min_int((int32_t)(self->passed - self->first), NODES_BACK);
    vector away = with_length(minus(flier->at, vector_of(flier->foe.at)), NODES_BACK * GRID_SIZE);
    pilot_demolish(flier, self->passed > self->first ? place_of(self, self->passed)
                                                     : plus(flier->at, away));
    self->idle_tics = 0;
    return true;
}

static bool has_fallen(const follower *self) {
    size_t end = self->aim + (self->aim < self->last);
    for (size_t i = self->passed; i <= end; i++)
        if (self->pilot->z >= room_at(self, self->route->nodes[i]).lowest_floor - 2 * STEP_HEIGHT ||
            is_moving(self, self->route->nodes[i]))
            return false;
    return true;
}

static outcome walk_on(void *state) {
    follower *self = state;
    pilot *flier = self->pilot;
    look_ahead(self);
    if (flier->player.frozen || flier->player.airborne || is_feinting(flier) || waits_for_way(self))
        self->idle_tics = 0;
    flier->blocked = self->idle_tics > PATIENCE / 2;
    if (flier->done || self->idle_tics > (flier->has_foe ? FIGHTING_PATIENCE : PATIENCE))
        return OUTCOME_FAILURE;
    if (clears_barrel(self))
        return OUTCOME_PENDING;
    vector from = flier->at, towards = place_of(self, self->aim);
    if (!wriggles(self))
        pilot_move(flier, towards, stands_to_fight(self) ? 0 : speed_towards(self, towards));
    if (distance(from, flier->at) > TELEPORT_JUMP)
        return OUTCOME_FAILURE;
    note_headway(self);
    return has_fallen(self)    ? OUTCOME_BLUNDER
           : has_arrived(self) ? OUTCOME_SUCCESS
                               : OUTCOME_PENDING;
}

static bool walk_stretch(follower *self) {
    return has_arrived(self) || play_with_retakes(self->pilot, walk_on, self, sizeof *self);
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
    for (;; self.first = self.passed = self.aim = ++self.last) {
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
