#include "explore/search/round.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct round_work {
    const knowledge *known;
    outing outings[LARGEST_ROUND];
    size_t count;
    atomic_size_t next;
} round_work;

typedef struct worker {
    round_work *work;
    scout *tools;
    pthread_t thread;
} worker;

static void *run_outings(void *user) {
    worker *self = user;
    round_work *work = self->work;
    for (size_t i; (i = atomic_fetch_add(&work->next, 1)) < work->count;)
        outing_run(&work->outings[i], work->known, self->tools);
    return nullptr;
}

static void run_on_all_threads(search *self, round_work *work) {
    worker workers[LARGEST_ROUND] = {{.work = work, &self->scouts[0]}};
    size_t started = 1;
    for (; started < self->scout_count && started < work->count; started++) {
        workers[started] = (worker){.work = work, &self->scouts[started]};
        if (pthread_create(&workers[started].thread, nullptr, run_outings, &workers[started]) != 0)
            break;
    }
    run_outings(&workers[0]);
    for (size_t i = 1; i < started; i++)
        pthread_join(workers[i].thread, nullptr);
}

/* The end of the branch that an outing is adding to the history. */
typedef struct branch {
    history *history;
    const outing *outing;
    int32_t tip;
    size_t sightings_passed;
} branch;

static void extend(branch *self, int32_t tic, aim deed) {
    int32_t first_tic = self->history->moments[self->outing->orders.start].tic;
    int32_t tip_tic = self->history->moments[self->tip].tic;
    self->tip =
        history_add(self->history, self->tip, self->outing->played.commands + (tip_tic - first_tic),
                    tic - tip_tic, deed);
}

/* The deeds on the way get moments of their own. */
static int32_t grow_to(branch *self, int32_t tic) {
    const outing *out = self->outing;
    for (; self->sightings_passed < out->sighting_count; self->sightings_passed++) {
        const sighting *seen = &out->sightings[self->sightings_passed];
        if (seen->tic > tic)
            break;
        if (seen->deed.kind != AIM_NONE)
            extend(self, seen->tic, seen->deed);
    }
    if (self->history->moments[self->tip].tic < tic)
        extend(self, tic, (aim){});
    return self->tip;
}

static void file_sighting(archive *filed, branch *growing, const sighting *seen) {
    if (archive_wants(filed, seen->situation, seen->tic))
        archive_add(filed, seen->situation, seen->tic, grow_to(growing, seen->tic));
}

static void learn_situations(knowledge *known, const outing *out) {
    branch growing = {&known->history, out, .tip = out->orders.start};
    size_t next = 0;
    if (is_better(out->best, known->best)) {
        for (; next < out->sighting_count && out->sightings[next].tic < out->best.tic; next++)
            file_sighting(&known->archive, &growing, &out->sightings[next]);
        known->best = out->best;
        known->best.moment = grow_to(&growing, out->best.tic);
    }
    for (; next < out->sighting_count; next++)
        file_sighting(&known->archive, &growing, &out->sightings[next]);
}

static void learn(knowledge *known, outing *out) {
    if (out->snapshot)
        history_keep_snapshot(&known->history, out->orders.start, out->snapshot,
                              out->snapshot_size);
    out->snapshot = nullptr;
    learn_situations(known, out);
    for (size_t i = 0; i < out->try_count; i++)
        ++*table_at(&known->tries, out->tries[i]);
    for (size_t i = 0; i < out->mishap_count; i++) {
        uint8_t *count = &known->mishaps[mishap_slot(out->mishaps[i])];
        *count += *count < UINT8_MAX;
    }
    for (int32_t i = 0; i < known->chart.map->sector_count; i++)
        known->coverage.sectors[i] |= out->coverage.sectors[i];
    known->coverage.keys |= out->coverage.keys;
}

bool run_round(search *self, const orders *given, size_t count, tp_error *error) {
    round_work work = {.known = &self->known, .count = count};
    for (size_t i = 0; i < count; i++)
        work.outings[i].orders = given[i];
    run_on_all_threads(self, &work);
    bool done = true;
    for (outing *out = work.outings; out < work.outings + count; out++) {
        if (done && out->error.status != TP_OK) {
            *error = out->error;
            done = false;
        }
        learn(&self->known, out);
        self->tics += out->tics;
        outing_free(out);
    }
    self->rounds++;
    return done;
}
