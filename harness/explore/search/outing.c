#include "explore/search/outing.h"

#include "explore/search/errands.h"

enum {
    SNAPSHOT_WORTH = 60, /* tics of replay */
    LONGEST_OUTING = 3000,
    LONGEST_VIEWING = 400,
    CLOCK_PERIOD = 32,
    DRAW_PERIOD = 3,
    VIEW_VIGOUR = 2,
};

typedef struct witness {
    outing *outing;
    const knowledge *known;
    scout *tools;
    int32_t tic, last_tic;
    uint64_t place;
    int32_t count; /* in the last view */
} witness;

/* The original plays on after these, and the engine with it. */
static void note_finding(void *user, const tp_finding *found) {
    static const char *const survived[] = {"ceiling-overflow", "door-on-mover", "ghost-monster",
                                           "donut-overflow", "spechit-overflow"};
    for (size_t i = 0; i < COUNT_OF(survived); i++)
        if (strcmp(found->kind, survived[i]) == 0)
            return;
    ((scout *)user)->troubled = true;
}

bool scout_open(scout *self, const session *loaded, const knowledge *known, tp_error *error) {
    *self = (scout){.router = router_create(&known->chart)};
    self->game =
        session_new_game(loaded, loaded->content, (tp_reporter){note_finding, self}, error);
    if (!self->game || !is_view_goal(known->goal))
        return self->game != nullptr;
    self->renderer =
        session_new_renderer(loaded, &(view){.renderer = "classic"}, (tp_reporter){}, error);
    return self->renderer != nullptr;
}

void scout_close(scout *self) {
    if (self->renderer)
        tp_renderer_destroy(self->renderer);
    if (self->router)
        router_destroy(self->router);
    tp_game_destroy(self->game);
    for (size_t i = 0; i < RETAKE_SNAPSHOTS; i++)
        free(self->snapshots[i].bytes);
}

static void note_open_sectors(witness *self) {
    const tp_sector_look *planes = tp_survey_planes(self->tools->game);
    for (int32_t i = 0; i < self->known->chart.map->sector_count; i++)
        if (units_of(planes[i].ceiling) - units_of(planes[i].floor) >= PLAYER_HEIGHT)
            self->outing->coverage.sectors[i] |= SECTOR_SEEN_OPEN;
}

static void note_situation(void *user, aim deed) {
    witness *self = user;
    sighting seen = {situation_of(&self->known->chart, self->tools->game), self->tic, deed};
    if (self->tools->renderer)
        seen.situation.vigour = self->count * VIEW_VIGOUR;
    APPEND(self->outing->sightings, self->outing->sighting_count, seen);
    note_open_sectors(self);
}

static void note_triumph(witness *self) {
    triumph reached = {true, .tic = self->tic, .count = self->count};
    if (is_better(reached, self->outing->best))
        self->outing->best = reached;
}

static bool measure_view(witness *self) {
    tp_frame frame;
    if (!tp_renderer_draw(self->tools->renderer, self->tools->game, &frame, &self->outing->error))
        return false;
    self->count = frame.counters[self->known->goal - GOAL_VISPLANES].value;
    note_triumph(self);
    note_situation(self, (aim){});
    return true;
}

static bool play_tic(void *user, tp_command command) {
    witness *self = user;
    outing *out = self->outing;
    goal wanted = self->known->goal;
    tp_error error;
    out->tics++;
    if (!step_alone(self->tools->game, command, &error)) {
        if (error.status != TP_BAD_INPUT) /* or else the original stops too: a dead end */
            out->error = error;
        return false;
    }
    recording_add(&out->played, &command, 1);
    self->tic++;
    tp_player_survey player = tp_survey_player(self->tools->game);
    out->coverage.sectors[player.sector] |= SECTOR_REACHED;
    out->coverage.keys |= player.keys;
    if (self->tools->troubled)
        return false;
    if (player.exiting &&
        (wanted == GOAL_EXIT || (wanted == GOAL_SECRET_EXIT && player.exiting_secretly)))
        note_triumph(self);
    if (player.exiting || player.health <= 0 ||
        (self->tic % CLOCK_PERIOD == 0 && !budget_has_time(self->known->budget)))
        return false;
    if (self->tools->renderer)
        return (self->tic % DRAW_PERIOD != 0 || measure_view(self)) && self->tic < self->last_tic;
    uint64_t place = place_hash(vector_of(player.at), units_of(player.z));
    if (place != self->place && !player.airborne) {
        self->place = place;
        note_situation(self, (aim){});
    }
    return self->tic < self->last_tic;
}

static bool take_back(void *user, int32_t kept_tics, tp_bytes snapshot) {
    witness *self = user;
    outing *out = self->outing;
    self->tic = self->known->history.moments[out->orders.start].tic + kept_tics;
    out->played.count = kept_tics;
    while (out->sighting_count > 0 && out->sightings[out->sighting_count - 1].tic > self->tic)
        out->sighting_count--;
    self->tools->troubled = false;
    return tp_game_restore(self->tools->game, snapshot, &out->error);
}

static int32_t last_tic_for(const orders *given, const knowledge *known, int32_t first_tic) {
    if (given->demo)
        return (int32_t)given->demo->count;
    if (given->script)
        return known->best.tic - 1;
    return first_tic + (is_view_goal(known->goal) ? LONGEST_VIEWING : LONGEST_OUTING);
}

void outing_run(outing *self, const knowledge *known, scout *tools) {
    const orders *given = &self->orders;
    self->coverage.sectors = must_allocate(known->chart.map->sector_count, 1);
    if (!budget_has_time(known->budget) ||
        !history_return(&known->history, given->start, tools->game, &self->tics, &self->error))
        return;
    if (self->tics >= SNAPSHOT_WORTH)
        self->snapshot = take_snapshot(tools->game, &self->snapshot_size);
    tools->troubled = false;

    int32_t tic = known->history.moments[given->start].tic;
    witness watching = {self, known, tools, tic, .last_tic = last_tic_for(given, known, tic)};
    if (given->demo) {
        while (watching.tic < watching.last_tic &&
               play_tic(&watching, given->demo->commands[watching.tic]))
            continue;
        return;
    }
    pilot flier = {&known->chart,    tools->game, tools->snapshots, .seed = given->seed,
                   .play = play_tic, take_back,   &watching};
    flier.style = style_at_random(&flier.seed);
    flier.style.speed = given->script ? TOP_SPEED : flier.style.speed;
    flier.style.looks_around = is_view_goal(known->goal);
    if (is_view_goal(known->goal)) /* any tic may be the best, so none is taken back */
        flier.style.tolerance = 0;
    pilot_begin(&flier);
    run_errands(&flier, tools->router, known, self, note_situation);
}

void outing_free(outing *self) {
    free(self->played.commands);
    free(self->snapshot);
    free(self->sightings);
    free(self->tries);
    free(self->mishaps);
    free(self->coverage.sectors);
}
