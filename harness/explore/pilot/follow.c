#include "explore/pilot/follow.h"

#include "base/seeded.h"
#include "explore/route/span.h"

enum {
    LOOK_AHEAD = 14, /* nodes */
    PATIENCE = 24,   /* tics without headway */
    FIGHTING_PATIENCE = 200,
    LONGEST_WAIT = 60 * TP_TICS_PER_SECOND,
    LONGEST_DASH = 70,
    LONGEST_STAND = 300,
    TELEPORT_JUMP = 48, /* no tic of running goes further */
};

typedef struct follower {
    pilot *pilot;
    const grid *grid;
    const route *route;
    const lever *lever; /* at the end, or NULL */
    size_t passed, aim; /* in the route's nodes */
    size_t last;        /* the end of the stretch that has no leap */
    int32_t idle_tics, waited_tics, stood_tics;
} follower;

static vector place_of(const follower *self, size_t index) {
    return self->grid->nodes[self->route->nodes[index]].at;
}

static span room_at(const follower *self, int32_t at) {
    return span_now(grid_footprint(self->grid, at), tp_survey_planes(self->pilot->game));
}

static bool steps_now(const follower *self, span from, int32_t to) {
    return to && can_step(from, room_at(self, to), grid_footprint(self->grid, to),
                          tp_survey_planes(self->pilot->game));
}

static bool is_moving(const follower *self, int32_t at) {
    const footprint *under = grid_footprint(self->grid, at);
    for (int32_t i = 0; i < under->count; i++)
        if (tp_survey_sector(self->pilot->game, under->sectors[i]).moving)
            return true;
    return false;
}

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
        if (!steps_now(self, room, at))
            return false;
        room = room_at(self, at);
        last_footprint = self->grid->nodes[at].footprint;
        if (room.lowest_floor < lowest - STEP_HEIGHT)
            return false;
    }
    return true;
}

static bool next_step_is_open(const follower *self, size_t index) {
    const int32_t *nodes = self->route->nodes;
    return steps_now(self, room_at(self, nodes[index]), nodes[index + 1]);
}

static void note_headway(follower *self) {
    size_t before = self->passed;
    for (size_t i = before + 1; i <= self->aim; i++)
        if (distance(place_of(self, i), self->pilot->at) <=
            distance(place_of(self, self->passed), self->pilot->at))
            self->passed = i;
    self->idle_tics = self->passed == before ? self->idle_tics + 1 : 0;
}

static void choose_aim(follower *self) {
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

static bool lever_is_in_reach(const follower *self, vector *face) {
    const pilot *flier = self->pilot;
    return self->lever && self->lever->does.trigger != TP_TRIGGER_WALK &&
           chart_can_work(flier->chart, flier->game, self->lever, flier->at, flier->z, face);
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

static bool walk_stretch(follower *self) {
    pilot *flier = self->pilot;
    for (; !has_arrived(self); note_headway(self)) {
        choose_aim(self);
        if (flier->player.frozen || flier->player.airborne || waits_for_way(self))
            self->idle_tics = 0;
        flier->blocked = self->idle_tics > PATIENCE / 2;
        if (flier->done || self->idle_tics > (flier->has_foe ? FIGHTING_PATIENCE : PATIENCE))
            return false;
        vector from = flier->at, towards = place_of(self, self->aim);
        if (self->idle_tics % PATIENCE > PATIENCE / 3 &&
            self->idle_tics % PATIENCE <= PATIENCE / 2) {
            uint64_t seed = flier->seed + self->passed + self->idle_tics / PATIENCE;
            pilot_move(flier, plus(from, heading((tp_angle)seeded_next(&seed), 64)), 8);
        } else {
            pilot_move(flier, towards, stands_to_fight(self) ? 0 : speed_towards(self, towards));
        }
        if (distance(from, flier->at) > TELEPORT_JUMP)
            return false;
    }
    return true;
}

static void go_straight_to(pilot *flier, vector goal, int32_t within) {
    for (int32_t tic = 0; tic < LONGEST_DASH / 2 && distance(goal, flier->at) > within; tic++)
        pilot_move(flier, goal, 1 + distance(goal, flier->at) / 5);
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

static bool take_leap(follower *self) {
    pilot *flier = self->pilot;
    const int32_t *nodes = self->route->nodes;
    vector brink = place_of(self, self->last), landing = place_of(self, self->last + 1);
    while (!flier->done && is_moving(self, nodes[self->last]) &&
           self->waited_tics++ < LONGEST_WAIT &&
           units_of(tp_survey_sector(flier->game, flier->player.sector).travel.highest_floor) >
               flier->z)
        pilot_move(flier, brink, 1);
    go_straight_to(flier, find_run_up(self, brink, landing), 8);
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

/* A lever is of no use until what it works has come to rest, unless it is a door's own. */
static void wait_for_rest(follower *self) {
    pilot *flier = self->pilot;
    while (self->route->sector != TP_NONE && !self->lever->does.local && !flier->done &&
           tp_survey_sector(flier->game, self->route->sector).moving &&
           self->waited_tics++ < LONGEST_WAIT / 6)
        pilot_move(flier, flier->at, 0);
}

static bool cross_lever(follower *self) {
    pilot *flier = self->pilot;
    size_t end = self->route->node_count - 1;
    segment line = self->lever->place;
    bool far_side = side_of(line, place_of(self, end)) > 0;
    vector step = minus(place_of(self, end), place_of(self, end - 1));
    vector beyond = plus(place_of(self, end), with_length(step, GRID_SIZE));
    for (int32_t tic = 0; tic < PATIENCE && !flier->done; tic++) {
        vector from = flier->at;
        int64_t side = side_of(line, from);
        if ((side > 0) == far_side && llabs(side) > distance(line.from, line.to))
            return true;
        tic -= !next_step_is_open(self, end - 1) && is_moving(self, self->route->nodes[end]) &&
               self->waited_tics++ < LONGEST_WAIT;
        pilot_move(flier, beyond, flier->style.speed / 2);
        if (flier->player.frozen || distance(from, flier->at) > TELEPORT_JUMP)
            return true;
    }
    return false;
}

static bool press_lever(follower *self) {
    enum { SHOOTING_TICS = 60 };
    pilot *flier = self->pilot;
    bool shoots = self->lever->does.trigger == TP_TRIGGER_SHOOT;
    vector stand = place_of(self, self->last), face;
    for (int32_t tic = 0; tic < (shoots ? SHOOTING_TICS : PATIENCE) && !flier->done; tic++) {
        if (!lever_is_in_reach(self, &face)) {
            pilot_move(flier, stand, 1 + distance(stand, flier->at) / 4);
        } else if (!shoots) {
            if (pilot_move_and_press(flier, stand, 0, face, TP_BUTTON_USE))
                return true;
        } else {
            int32_t firepower = flier->player.firepower;
            pilot_move_and_press(flier, stand, 0, face, TP_BUTTON_ATTACK);
            if (flier->player.firepower < firepower)
                return true;
        }
    }
    return false;
}

static bool take_item(follower *self) {
    pilot *flier = self->pilot;
    tp_player_survey before = flier->player;
    for (int32_t tic = 0; tic < PATIENCE / 2 && flier->player.keys == before.keys; tic++) {
        bool is_key = self->route->first.kind == AIM_KEY;
        tic -= is_key && !flier->done && self->waited_tics++ < LONGEST_WAIT / 6 &&
               (is_moving(self, self->route->nodes[self->last]) ||
                is_moving(self, grid_node_at(self->grid, self->route->target)));
        pilot_move(flier, self->route->target, 6);
    }
    return true;
}

static bool finish(follower *self) {
    enum { DUEL_TICS = 250, BURNING_TICS = 700 };
    pilot *flier = self->pilot;
    switch (self->route->first.kind) {
    case AIM_LEVER:
        wait_for_rest(self);
        return self->lever->does.trigger == TP_TRIGGER_WALK ? cross_lever(self) : press_lever(self);
    case AIM_KEY:
    case AIM_SUPPLY:
        return take_item(self);
    case AIM_BOSS:
        pilot_roam(flier, DUEL_TICS);
        return true;
    case AIM_DEADLY_EXIT:
        for (int32_t tic = 0; tic < BURNING_TICS; tic++)
            pilot_move(flier, self->route->target, 1);
        return true;
    default:
        return true;
    }
}

bool follow_route(pilot *flier, const route *way, vector *mishap) {
    follower self = {.pilot = flier, .grid = &flier->chart->grid, .route = way};
    if (way->first.kind == AIM_LEVER)
        self.lever = &flier->chart->levers[way->first.id];
    bool crosses = self.lever && self.lever->does.trigger == TP_TRIGGER_WALK;
    size_t end = way->node_count - 1 - crosses;
    for (;; self.passed = self.aim = ++self.last) {
        while (self.last < end && !is_leap(&self, self.last))
            self.last++;
        bool walked = walk_stretch(&self);
        flier->blocked = false;
        *mishap = place_of(&self, self.passed + (self.passed < self.last));
        if (!walked || self.last == end)
            return walked && finish(&self);
        if (!take_leap(&self))
            return false;
    }
}
