#include "play/playback.h"

#include "io/allocate.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    DRAWING_RUN = 16, /* tics: a millisecond or two of work, either way */
    HASHING_RUN = 256,
    MAX_RUN_BYTES = 2 << 20,
    RUNS_PER_THREAD = 4,     /* how far the threads may get ahead of the consumer */
    MIN_RUNS_PER_THREAD = 8, /* less does not repay loading the map again */
};

/* Consecutive tics that one thread observes. */
typedef struct run {
    int32_t first, last, done; /* `done` is the last tic with a result */
    char *results;
    tp_finding *findings;
    size_t finding_count;
    outcome outcome;
    tp_error error;
    bool failed, ready;
} run;

typedef struct crew {
    session *session;
    const playback *plan;
    outcome *result;
    tp_error *error;
    int32_t run_length;
    run *window;
    size_t window_size;

    pthread_mutex_t lock; /* over what follows, and each run's `ready` */
    pthread_cond_t room;
    int32_t claimed_tics;
    size_t claimed_runs, consumed_runs;
    bool consuming, stopped, failed;
} crew;

typedef struct worker {
    crew *crew;
    stage stage;
    run *run;
    pthread_t thread;
} worker;

static void keep_finding(void *user, const tp_finding *found) {
    run *current = ((worker *)user)->run;
    tp_finding copy = {must_format("%s", found->kind), found->tic,
                       must_format("%s", found->message)};
    APPEND(current->findings, current->finding_count, copy);
}

static void *result_of(const run *held, const playback *plan, int32_t tic) {
    return held->results + (size_t)(tic - held->first) * plan->result_size;
}

static void keep_exit(outcome *result, tp_exit left, int32_t tic) {
    APPEND(result->exits, result->exit_count, left);
    result->last_exit_tic = tic;
}

static bool observe_run(worker *self, run *claimed) {
    const playback *plan = self->crew->plan;
    stage *at = &self->stage;
    tp_error *error = &claimed->error;
    at->muted = claimed->first > 1;
    if ((!at->game && !stage_open(at, error)) || !stage_play_to(at, claimed->first - 1, error))
        return false;
    at->muted = false;
    for (; claimed->done < claimed->last; claimed->done++) {
        if (!stage_step(at, error))
            return false;
        const tp_exit *left = tp_game_last_exit(at->game);
        if (left)
            keep_exit(&claimed->outcome, *left, at->tic);
        if (plan->observe &&
            !plan->observe(plan->user, at, result_of(claimed, plan, at->tic), error))
            return false;
    }
    tp_game_get_status(at->game, &claimed->outcome.end);
    if (claimed->outcome.end.exiting && at->tic == plan->last_tic)
        keep_exit(&claimed->outcome, tp_game_next_exit(at->game), at->tic);
    return true;
}

static void empty_run(run *held) {
    for (size_t i = 0; i < held->finding_count; i++) {
        free((char *)held->findings[i].kind);
        free((char *)held->findings[i].message);
    }
    free(held->findings);
    free(held->outcome.exits);
    *held = (run){.results = held->results};
}

/* Returns whether to go on. */
static bool consume_run(crew *all, const run *ready) {
    const playback *plan = all->plan;
    tp_reporter reporter = findings_reporter(&all->session->findings);
    for (size_t i = 0; i < ready->finding_count; i++)
        reporter.report(reporter.user, &ready->findings[i]);
    for (size_t i = 0; i < ready->outcome.exit_count; i++)
        APPEND(all->result->exits, all->result->exit_count, ready->outcome.exits[i]);
    if (ready->outcome.exit_count)
        all->result->last_exit_tic = ready->outcome.last_exit_tic;
    all->result->end = ready->outcome.end;
    for (int32_t tic = ready->first; plan->consume && tic <= ready->done; tic++)
        if (!plan->consume(plan->user, tic, result_of(ready, plan, tic)))
            return false;
    if (ready->failed) {
        *all->error = ready->error;
        all->failed = true;
    }
    return !ready->failed;
}

/* Whoever finishes the oldest run consumes, so no thread only waits. */
static void hand_in(crew *all, run *finished) {
    pthread_mutex_lock(&all->lock);
    finished->ready = true;
    run *oldest;
    while (!all->consuming && !all->stopped &&
           (oldest = &all->window[all->consumed_runs % all->window_size])->ready) {
        all->consuming = true;
        pthread_mutex_unlock(&all->lock);
        bool go_on = consume_run(all, oldest);
        pthread_mutex_lock(&all->lock);
        empty_run(oldest);
        all->consuming = false;
        all->stopped = !go_on;
        all->consumed_runs++;
        pthread_cond_broadcast(&all->room);
    }
    pthread_mutex_unlock(&all->lock);
}

/* The first run is tic 1 alone, or no tic of an empty demo. */
static run *claim(crew *all) {
    pthread_mutex_lock(&all->lock);
    while (!all->stopped && all->claimed_runs - all->consumed_runs == all->window_size)
        pthread_cond_wait(&all->room, &all->lock);
    int32_t left = all->plan->last_tic - all->claimed_tics;
    int32_t length = all->claimed_runs == 0 ? 1 : all->run_length;
    run *claimed = nullptr;
    if (!all->stopped && (left > 0 || all->claimed_runs == 0)) {
        claimed = &all->window[all->claimed_runs++ % all->window_size];
        claimed->done = all->claimed_tics;
        claimed->first = all->claimed_tics + 1;
        claimed->last = all->claimed_tics += left < length ? left : length;
    }
    pthread_mutex_unlock(&all->lock);
    return claimed;
}

static bool work_once(worker *self) {
    crew *all = self->crew;
    run *claimed = self->run = claim(all);
    if (!claimed)
        return false;
    if (!claimed->results)
        claimed->results = must_allocate(all->run_length, all->plan->result_size);
    bool observed = observe_run(self, claimed);
    claimed->failed = !observed;
    hand_in(all, claimed);
    return observed;
}

static void *work(void *user) {
    worker *self = user;
    while (work_once(self))
        continue;
    self->stage.muted = true;
    stage_close(&self->stage);
    return nullptr;
}

static int32_t choose_run_length(const playback *plan) {
    size_t length = plan->view_count ? DRAWING_RUN : HASHING_RUN;
    while (length > 1 && length * plan->result_size > MAX_RUN_BYTES)
        length /= 2;
    return (int32_t)length;
}

static size_t choose_thread_count(const crew *all) {
    if (!all->plan->observe || all->plan->one_thread)
        return 1;
    int32_t cores = session_thread_count(all->session);
    int32_t useful = 1 + all->plan->last_tic / all->run_length / MIN_RUNS_PER_THREAD;
    return all->session->options->threads || cores < useful ? cores : useful;
}

static void run_workers(worker *workers, size_t count) {
    size_t started = 1;
    bool shared = work_once(&workers[0]) && !workers[0].stage.sequential;
    while (shared && started < count &&
           pthread_create(&workers[started].thread, nullptr, work, &workers[started]) == 0)
        started++;
    work(&workers[0]);
    for (size_t i = 1; i < started; i++)
        pthread_join(workers[i].thread, nullptr);
}

bool play(session *loaded, const playback *plan, outcome *result, tp_error *error) {
    *result = (outcome){};
    crew all = {.session = loaded,
                .plan = plan,
                .result = result,
                .error = error,
                .run_length = choose_run_length(plan),
                .lock = PTHREAD_MUTEX_INITIALIZER,
                .room = PTHREAD_COND_INITIALIZER};
    size_t count = choose_thread_count(&all);
    all.window_size = RUNS_PER_THREAD * count;
    all.window = must_allocate(all.window_size, sizeof *all.window);
    worker *workers = must_allocate(count, sizeof *workers);
    for (size_t i = 0; i < count; i++)
        workers[i] = (worker){.crew = &all,
                              .stage = {.session = loaded,
                                        .views = plan->views,
                                        .view_count = plan->view_count,
                                        .reporter = {keep_finding, &workers[i]}}};
    run_workers(workers, count);
    for (size_t i = 0; i < all.window_size; i++) {
        empty_run(&all.window[i]);
        free(all.window[i].results);
    }
    free(all.window);
    free(workers);
    return !all.failed;
}
