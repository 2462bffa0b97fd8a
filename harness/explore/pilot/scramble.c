#include "explore/pilot/scramble.h"

#include "base/seeded.h"
#include "explore/route/span.h"

enum { MOST_PUSHES = 40, PUSH_TICS = 14, STEP_REACH = 40, MOST_FUTILE_PUSHES = 4 };

typedef struct step_search {
    pilot *pilot;
    int32_t count, chosen;
} step_search;

static bool note_step(void *user, int32_t index) {
    step_search *self = user;
    pilot *flier = self->pilot;
    const tp_line *line = &flier->chart->map->lines[index];
    if (is_wall(line))
        return true;
    span gap = span_across(line, tp_survey_planes(flier->game));
    if (gap.lowest_floor > flier->z && gap.lowest_floor <= flier->z + STEP_HEIGHT &&
        gap.ceiling - gap.lowest_floor >= PLAYER_HEIGHT &&
        seeded_between(&flier->seed, 0, self->count++) == 0)
        self->chosen = index;
    return true;
}

static void push_across(pilot *flier, int32_t line) {
    vector middle = middle_of(segment_of(&flier->chart->map->lines[line]));
    vector beyond = plus(middle, with_length(minus(middle, flier->at), GRID_SIZE));
    tp_angle aside = (tp_angle)seeded_next(&flier->seed);
    beyond = plus(beyond, heading(aside, seeded_between(&flier->seed, 0, GRID_SIZE)));
    int32_t speed = seeded_between(&flier->seed, 2, 6), z = flier->z;
    for (int32_t tic = 0; tic < PUSH_TICS && flier->z <= z; tic++)
        pilot_move(flier, beyond, speed);
}

void scramble_over(pilot *flier, int32_t line) {
    int32_t highest = flier->z, futile = 0;
    for (int32_t i = 0; i < MOST_PUSHES && futile < MOST_FUTILE_PUSHES && !flier->done; i++) {
        push_across(flier, line);
        futile = flier->z > highest ? 0 : futile + 1;
        highest = max_int(highest, flier->z);
        step_search steps = {.pilot = flier};
        walls_in_square(&flier->chart->walls, flier->at, STEP_REACH, note_step, &steps);
        if (steps.count == 0)
            return;
        line = steps.chosen;
    }
}
