#include "explore/search/search.h"

#include "base/seeded.h"
#include "explore/search/round.h"

/* Small rounds learn the most from each tic, and large ones keep more threads busy. */
enum { FIRST_ROUND = 2, ROUNDS_TO_GROW = 4, SHORTENING_ROUND = 8, RESUMING_ROUND = 16 };

bool search_open(search *self, const session *loaded, tp_game *game, const recording *lead_in,
                 const budget *allowed, tp_error *error) {
    const options *given = loaded->options;
    knowledge *known = &self->known;
    *self =
        (search){.seed = (uint64_t)given->seed,
                 .known = {.goal = given->goal, .budget = allowed, .chart = chart_create(game)}};
    known->history = history_create(game, lead_in);
    known->coverage.sectors = must_allocate(known->chart.map->sector_count, 1);
    archive_add(&known->archive, situation_of(&known->chart, game), (int32_t)lead_in->count, 0);

    size_t wanted = min_int(session_thread_count(loaded), LARGEST_ROUND);
    self->scouts = must_allocate(wanted, sizeof *self->scouts);
    while (self->scout_count < wanted)
        if (!scout_open(&self->scouts[self->scout_count++], loaded, known, error))
            return false;
    return true;
}

void search_close(search *self) {
    for (size_t i = 0; i < self->scout_count; i++)
        scout_close(&self->scouts[i]);
    free(self->scouts);
    chart_free(&self->known.chart);
    history_free(&self->known.history);
    archive_free(&self->known.archive);
    free(self->known.tries.rows);
    free(self->known.coverage.sectors);
}

bool search_explore(search *self, tp_error *error) {
    orders given[LARGEST_ROUND];
    size_t count = min_int(FIRST_ROUND + self->rounds / ROUNDS_TO_GROW, LARGEST_ROUND);
    for (size_t i = 0; i < count; i++) {
        given[i] = (orders){.start = archive_pick(&self->known.archive, &self->seed)};
        given[i].seed = seeded_next(&self->seed);
    }
    return run_round(self, given, count, error);
}

/* Starts at a moment of the best way, with the later deeds in order and a few of them left out. */
static orders draw_shortcut(search *self, int32_t first_tic, aim **script) {
    const moment *moments = self->known.history.moments;
    int32_t latest = max_int(self->known.best.tic - 1, first_tic);
    latest = seeded_between(&self->seed, first_tic, latest);
    latest = seeded_between(&self->seed, first_tic, latest);
    int32_t start = self->known.best.moment;
    size_t count = 0;
    for (int32_t at = start; at > 0; at = moments[at].parent) {
        count += moments[at].deed.kind != AIM_NONE;
        if (moments[at].tic >= latest && moments[moments[at].parent].tic >= first_tic)
            start = moments[at].parent;
    }
    aim *first = (*script = must_allocate(count, sizeof **script)) + count;
    int32_t odds = seeded_between(&self->seed, 2, 12);
    for (int32_t at = self->known.best.moment; at != start; at = moments[at].parent) {
        aim deed = moments[at].deed;
        if (deed.kind == AIM_KEY || (deed.kind != AIM_NONE && deed.kind != AIM_PLACE &&
                                     seeded_between(&self->seed, 1, odds) > 1))
            *--first = deed;
    }
    return (orders){start, seeded_next(&self->seed), .script = first, *script + count - first};
}

bool search_shorten(search *self, int32_t first_tic, tp_error *error) {
    orders given[SHORTENING_ROUND];
    aim *scripts[SHORTENING_ROUND];
    for (size_t i = 0; i < SHORTENING_ROUND; i++)
        given[i] = draw_shortcut(self, first_tic, &scripts[i]);
    bool done = run_round(self, given, SHORTENING_ROUND, error);
    for (size_t i = 0; i < SHORTENING_ROUND; i++)
        free(scripts[i]);
    return done;
}

bool search_resume(search *self, const recording *demo, tp_error *error) {
    if (!run_round(self, &(orders){.demo = demo}, 1, error))
        return false;
    if (self->known.best.found && !is_view_goal(self->known.goal))
        return true;
    orders given[RESUMING_ROUND];
    for (size_t i = 0; i < RESUMING_ROUND; i++)
        given[i] = (orders){.start = (int32_t)self->known.history.moment_count - 1,
                            .seed = seeded_next(&self->seed)};
    return run_round(self, given, RESUMING_ROUND, error);
}
