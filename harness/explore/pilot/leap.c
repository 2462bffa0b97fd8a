#include "base/seeded.h"
#include "explore/pilot/follower.h"
#include "explore/pilot/retake.h"

enum { LONGEST_DASH = 70 };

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

static outcome dash(void *state) {
    const follower *self = state;
    pilot *flier = self->pilot;
    vector brink = place_of(self, self->last), landing = place_of(self, self->last + 1);
    pilot_go_to(flier, find_run_up(self, brink, landing), 8);
    vector way = minus(landing, brink);
    int32_t speed = seeded_between(&flier->seed, 0, 1)
                        ? TOP_SPEED
                        : seeded_between(&flier->seed, TOP_SPEED / 3, TOP_SPEED);
    int32_t floor = room_at(self, self->route->nodes[self->last + 1]).lowest_floor - STEP_HEIGHT;
    for (int32_t tic = 0; tic < LONGEST_DASH && !flier->done && flier->z >= floor &&
                          (dot(minus(landing, flier->at), way) > 0 || flier->player.airborne);
         tic++)
        pilot_run(flier, landing, speed);
    return flier->z >= floor ? OUTCOME_SUCCESS : OUTCOME_BLUNDER;
}

bool take_leap(follower *self) {
    pilot *flier = self->pilot;
    while (!flier->done && is_being_lifted(flier) && will_wait(self))
        pilot_move(flier, place_of(self, self->last), 1);
    return play_with_retakes(flier, dash, self, sizeof *self);
}
