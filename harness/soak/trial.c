#include "soak/trial.h"

#include "base/seeded.h"
#include "io/allocate.h"
#include "ticproof/ticproof.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* One tic in this many has each. */
enum { DRAW_ODDS = 24, RESTART_ODDS = 200, REWIND_ODDS = 60, MOVE_ODDS = 400 };
enum { LONGEST_DETOUR = 10, PATIENCE_SECONDS = 300 };

typedef struct player_side {
    session loaded; /* a copy, with a hunk of its own */
    tp_game *game;
    tp_renderer *renderer;
} player_side;

typedef struct trial {
    player_side calm, harassed;
    findings findings;
    verdict *verdict;
    tp_error *error;
} trial;

#define FAULT(self, ...) (error_set((self)->error, TP_INTERNAL_FAULT, __VA_ARGS__), false)

static bool start_game(trial *self, player_side *side, tp_reporter reporter) {
    tp_game_destroy(side->game);
    side->game = session_new_game(&side->loaded, side->loaded.content, reporter, self->error);
    return side->game != nullptr;
}

static bool start_renderer(trial *self, player_side *side) {
    view shown = side->loaded.options->views[0];
    shown.renderer = shown.renderer ? shown.renderer : "classic";
    if (side->renderer)
        tp_renderer_destroy(side->renderer);
    side->renderer = session_new_renderer(&side->loaded, &shown, (tp_reporter){}, self->error);
    return side->renderer != nullptr;
}

static bool set_up(trial *self, int32_t seed) {
    tp_hunk_def hunk = {.stress = self->calm.loaded.options->stress || seed % 2};
    self->harassed.loaded.hunk = tp_hunk_create(&hunk, self->error);
    return self->harassed.loaded.hunk &&
           start_game(self, &self->calm, findings_reporter(&self->findings)) &&
           start_game(self, &self->harassed, (tp_reporter){}) &&
           start_renderer(self, &self->calm) && start_renderer(self, &self->harassed);
}

/* Takes a snapshot, plays on or moves to a new game, and restores it. */
static bool leave_and_return(trial *self, int32_t detour, uint64_t *seed) {
    player_side *side = &self->harassed;
    size_t size;
    void *snapshot = take_snapshot(side->game, &size);
    bool done = detour > 0 || start_game(self, side, (tp_reporter){});
    for (tp_error ignored; detour > 0; detour--) {
        tp_command command = {.forward = (int8_t)seeded_between(seed, -50, 50),
                              .buttons = TP_BUTTON_ATTACK | (detour % 2 ? TP_BUTTON_USE : 0)};
        step_alone(side->game, command, &ignored);
    }
    done = done && tp_game_restore(side->game, (tp_bytes){snapshot, size}, self->error);
    free(snapshot);
    return done;
}

static bool harass(trial *self, uint64_t *seed) {
    return (!seeded_one_in(seed, REWIND_ODDS) ||
            leave_and_return(self, seeded_between(seed, 1, LONGEST_DETOUR), seed)) &&
           (!seeded_one_in(seed, MOVE_ODDS) || leave_and_return(self, 0, seed)) &&
           (!seeded_one_in(seed, RESTART_ODDS) || start_renderer(self, &self->harassed));
}

static bool compare_states(trial *self) {
    uint64_t calm[TP_PART_COUNT], harassed[TP_PART_COUNT];
    if (!tp_game_hash(self->calm.game, TP_FIELDS_GOLDEN, calm, self->error) ||
        !tp_game_hash(self->harassed.game, TP_FIELDS_GOLDEN, harassed, self->error))
        return false;
    for (tp_part part = 0; part < TP_PART_COUNT; part++)
        if (calm[part] != harassed[part])
            return FAULT(self, "stress or a restore has changed the state of the %s",
                         tp_part_name(part));
    return true;
}

static bool compare_frames(trial *self) {
    tp_frame calm, harassed;
    if (!tp_renderer_draw(self->calm.renderer, self->calm.game, &calm, self->error) ||
        !tp_renderer_draw(self->harassed.renderer, self->harassed.game, &harassed, self->error))
        return false;
    return calm.sequential || tp_frame_hash(&calm) == tp_frame_hash(&harassed) ||
           FAULT(self, "stress, a restore or a restart has changed the frame");
}

static bool check_findings(trial *self) {
    const finding *fatal = self->findings.fatal;
    return !fatal || FAULT(self, "%s: %s", fatal->kind, fatal->message);
}

/* The last tic is always drawn, so that a frame's fault stays when earlier tics are cut out. */
static bool play(trial *self, const recording *input, int32_t seed) {
    for (size_t tic = 0; tic < input->count; tic++) {
        uint64_t chance = (uint64_t)seed << 32 | tic;
        self->verdict->tic = (int32_t)tic + 1;
        if (!harass(self, &chance))
            return false;
        if (!step_alone(self->calm.game, input->commands[tic], self->error))
            return self->error->status == TP_BAD_INPUT; /* the original stops here too */
        bool draws = seeded_one_in(&chance, DRAW_ODDS) || tic + 1 == input->count;
        if (!step_alone(self->harassed.game, input->commands[tic], self->error) ||
            !tp_game_check(self->harassed.game, self->error) || !compare_states(self) ||
            (draws && !compare_frames(self)) ||
            !tp_hunk_check(self->harassed.loaded.hunk, self->error) || !check_findings(self))
            return false;
    }
    return true;
}

/* The process ends here, which frees everything. */
[[noreturn]] static void be_the_trial(const session *loaded, const tp_settings *settings,
                                      const recording *input, int32_t seed, verdict *shared) {
    trial self = {.calm.loaded = *loaded,
                  .findings = {.options = loaded->options, .quiet = true},
                  .verdict = shared,
                  .error = &shared->error};
    self.calm.loaded.demo.settings = *settings;
    self.harassed = self.calm;
    alarm(PATIENCE_SECONDS + input->count / TP_TICS_PER_SECOND);
    if (!set_up(&self, seed))
        shared->failed = shared->error.status == TP_INTERNAL_FAULT;
    else if (play(&self, input, seed))
        shared->error.status = TP_OK;
    else
        shared->failed = shared->error.status != TP_OUT_OF_MEMORY;
    _exit(0);
}

verdict run_trial(const session *loaded, const tp_settings *settings, const recording *input,
                  int32_t seed) {
    verdict result = {};
    verdict *shared =
        mmap(nullptr, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    pid_t child = shared == MAP_FAILED ? -1 : fork();
    if (child == 0)
        be_the_trial(loaded, settings, input, seed, shared);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0)
        error_set(&result.error, TP_INTERNAL_FAULT, "cannot run a process: %s", strerror(errno));
    else
        result = *shared;
    result.failed |= status != 0;
    if (WIFSIGNALED(status))
        error_set(&result.error, TP_INTERNAL_FAULT, "%s",
                  WTERMSIG(status) == SIGALRM ? "it hangs" : strsignal(WTERMSIG(status)));
    else if (status != 0)
        error_set(&result.error, TP_INTERNAL_FAULT, "it exits with status %d", WEXITSTATUS(status));
    if (shared != MAP_FAILED)
        munmap(shared, sizeof *shared);
    return result;
}
