/* The inside of follow_route. */
#ifndef EXPLORE_FOLLOWER_H
#define EXPLORE_FOLLOWER_H

#include "explore/pilot/follow.h"
#include "explore/route/span.h"

enum {
    PATIENCE = 24,      /* tics without headway */
    TELEPORT_JUMP = 48, /* no tic of running goes further */
};

typedef struct follower {
    pilot *pilot;
    const grid *grid;
    const route *route;
    const lever *lever; /* at the end, or nullptr */
    size_t passed, aim; /* in the route's nodes */
    size_t first, last; /* of the stretch that has no leap */
    int32_t first_keys;
    int32_t idle_tics, waited_tics, stood_tics, barrels;
} follower;

static inline vector place_of(const follower *self, size_t index) {
    return self->grid->nodes[self->route->nodes[index]].at;
}

static inline span room_at(const follower *self, int32_t at) {
    return span_now(grid_footprint(self->grid, at), tp_survey_planes(self->pilot->game));
}

static inline span room_here(const follower *self) {
    return (span){self->pilot->z, self->pilot->z, INT16_MAX};
}

static inline bool steps_now(const follower *self, span from, int32_t to) {
    return to && can_step(from, room_at(self, to), grid_footprint(self->grid, to),
                          tp_survey_planes(self->pilot->game));
}

static inline bool is_moving(const follower *self, int32_t at) {
    const footprint *under = grid_footprint(self->grid, at);
    for (int32_t i = 0; i < under->count; i++)
        if (tp_survey_sector(self->pilot->game, under->sectors[i]).moving)
            return true;
    return false;
}

/* Counts a tic of waiting. */
static inline bool will_wait(follower *self) {
    return self->waited_tics++ < self->pilot->style.longest_wait;
}

static inline bool next_step_is_open(const follower *self, size_t index) {
    const int32_t *nodes = self->route->nodes;
    return steps_now(self, room_at(self, nodes[index]), nodes[index + 1]);
}

static inline bool lever_is_in_reach(const follower *self, vector *face) {
    const pilot *flier = self->pilot;
    return self->lever && self->lever->does.trigger != TP_TRIGGER_WALK &&
           chart_can_work(flier->chart, flier->game, self->lever, flier->at, flier->z, 0, face);
}

/* From the stretch's last node to the next. Returns whether it landed. */
bool take_leap(follower *self);

/* At the route's last node: works the lever, takes the item or fights the boss. */
bool finish_route(follower *self);

#endif
