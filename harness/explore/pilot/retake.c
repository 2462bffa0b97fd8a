#include "explore/pilot/retake.h"

#include "base/seeded.h"
#include "explore/route/span.h"

enum {
    BOOKMARK_PERIOD = 20, /* tics */
    MOST_TAKES = 12,
    MOST_BLUNDERS = 4,
    FLOOR_HARM = 10,
    FEINT_ROOM = 4, /* nodes */
};

typedef struct bookmark {
    pilot pilot;
    void *state;
    snapshot_room *snapshot;
} bookmark;

typedef struct scene {
    pilot *pilot;
    void *state;
    size_t state_size;
    bookmark older, newer;
    bool has_older;
    int32_t takes; /* that have failed at the latest trouble */
    int32_t trouble_tic, blunders;
} scene;

static void swap_bookmarks(scene *self) {
    bookmark older = self->older;
    self->older = self->newer;
    self->newer = older;
}

static void set_bookmark(scene *self) {
    swap_bookmarks(self);
    self->newer.pilot = *self->pilot;
    memcpy(self->newer.state, self->state, self->state_size);
    snapshot_room *kept = self->newer.snapshot;
    kept->size = tp_game_snapshot_size(self->pilot->game);
    if (kept->size > kept->room) {
        free(kept->bytes);
        kept->room = 2 * kept->size;
        kept->bytes = must_allocate(1, kept->room);
    }
    tp_game_snapshot(self->pilot->game, kept->bytes);
}

static bool has_room_for(const pilot *flier, tp_angle angle) {
    const grid *nodes = &flier->chart->grid;
    for (int32_t i = 1; i <= FEINT_ROOM; i++) {
        int32_t at = grid_node_at(nodes, plus(flier->at, heading(angle, i * GRID_SIZE)));
        span room = span_now(grid_footprint(nodes, at), tp_survey_planes(flier->game));
        if (!at || abs(room.lowest_floor - flier->z) > STEP_HEIGHT)
            return false;
    }
    return true;
}

/* Where there is no room to dodge, a moment's hesitation still changes the luck. */
static void plan_feint(pilot *flier) {
    enum { DIRECTIONS_TRIED = 3, SHORTEST = 3, LONGEST = 16, FAR = 1000 };
    flier->feint = (feint){flier->at, .last_tic = flier->tics + SHORTEST};
    for (int32_t i = 0; i < DIRECTIONS_TRIED; i++) {
        tp_angle angle = (tp_angle)seeded_next(&flier->seed);
        if (has_room_for(flier, angle)) {
            flier->feint = (feint){plus(flier->at, heading(angle, FAR)), TOP_SPEED,
                                   flier->tics + seeded_between(&flier->seed, SHORTEST, LONGEST)};
            return;
        }
    }
}

static bool go_back(scene *self) {
    pilot *flier = self->pilot;
    if (self->has_older)
        swap_bookmarks(self);
    self->has_older = false;
    const bookmark *mark = &self->newer;
    uint64_t seed = flier->seed;
    if (!flier->take_back(flier->user, mark->pilot.tics,
                          (tp_bytes){mark->snapshot->bytes, mark->snapshot->size})) {
        flier->done = true;
        return false;
    }
    bool was_hurt = flier->player.health < mark->pilot.player.health;
    *flier = mark->pilot;
    flier->seed = seed;
    memcpy(self->state, mark->state, self->state_size);
    draw_tactics(&flier->style, &flier->seed);
    if (was_hurt)
        plan_feint(flier);
    return true;
}

/* It puts up with more after each take, and so settles for about the least that it can get. */
static bool is_too_hurt(const scene *self) {
    const pilot *flier = self->pilot;
    int32_t harm = self->newer.pilot.player.health - flier->player.health;
    if (harm <= 0 || self->takes >= MOST_TAKES)
        return false;
    if (tp_survey_sector(flier->game, flier->player.sector).hurts)
        harm = flier->chart->has_monsters ? harm - FLOOR_HARM : 0;
    return harm > 0 &&
           (flier->player.health <= 0 || harm > flier->style.tolerance * (self->takes + 1));
}

static bool calls_for_retake(scene *self, outcome result) {
    bool blundered = result == OUTCOME_BLUNDER && self->blunders++ < MOST_BLUNDERS;
    return !self->pilot->player.exiting && (blundered || is_too_hurt(self));
}

/* No bookmark is set until the trouble has been passed, since it may be too late by then. */
static void keep_bookmarks(scene *self) {
    int32_t tic = self->pilot->tics;
    if (self->pilot->done || self->pilot->player.airborne || tic <= self->trouble_tic ||
        tic < self->newer.pilot.tics + BOOKMARK_PERIOD)
        return;
    if (tic > self->trouble_tic + BOOKMARK_PERIOD)
        self->takes = 0;
    set_bookmark(self);
    self->has_older = true;
}

bool play_with_retakes(pilot *flier, outcome (*step)(void *state), void *state, size_t size) {
    char *saved = must_allocate(2, size);
    scene self = {flier, state, size, .older = {.state = saved, &flier->snapshots[0]},
                  .newer = {.state = saved + size, &flier->snapshots[1]}};
    bool retakes = flier->style.tolerance && !flier->done;
    if (retakes)
        set_bookmark(&self);
    outcome result = OUTCOME_PENDING;
    while (result == OUTCOME_PENDING) {
        result = step(state);
        if (retakes && calls_for_retake(&self, result)) {
            self.trouble_tic = max_int(self.trouble_tic, flier->tics);
            self.takes++;
            result = go_back(&self) ? OUTCOME_PENDING : OUTCOME_FAILURE;
        } else if (retakes && result == OUTCOME_PENDING) {
            keep_bookmarks(&self);
        }
    }
    free(saved);
    return result == OUTCOME_SUCCESS;
}
