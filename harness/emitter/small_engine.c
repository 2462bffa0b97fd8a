/* Stands in for another engine in the tests. It borrows its rules from libticproof, copies the
 * fields out by name as a port would, and prints them through ticproof_trace.h alone.
 *
 *     small_engine [BUG TIC] GAME [OPTION]... DEMO
 *
 * From that tic on it has a bug: `health` (each imp has one point less), `vanish` (imps are gone),
 * `draw` (one more random number is drawn), `pixel` (the first is off), or `blind` (no frames). */
#include "ticproof_trace.h"

#include "play/portable_trace.h"
#include "ticproof/state.h"

enum { IMP = 12 };

typedef struct engine {
    tpt_trace trace;
    const char *bug;
    int32_t bug_tic;
} engine;

static bool has_bug(const engine *self, const char *bug) {
    return strcmp(self->bug, bug) == 0 && self->trace.tic >= self->bug_tic;
}

static int32_t value_named(const tp_record *record, const char *name) {
    for (size_t i = 0; i < record->count; i++)
        if (strcmp(record->names[i], name) == 0)
            return record->values[i];
    abort();
}

#define COPY(name) .name = value_named(record, #name),

static void put_thing(engine *self, const tp_record *record) {
    tpt_thing thing = {TPT_THING_FIELDS(COPY)};
    thing.health -= thing.type == IMP && has_bug(self, "health");
    if (thing.type != IMP || !has_bug(self, "vanish"))
        tpt_put_thing(&self->trace, &thing);
}

static void put_record(void *user, const tp_record *record) {
    engine *self = user;
    if (strcmp(record->kind, "player") == 0)
        tpt_put_player(&self->trace, record->index, &(tpt_player){TPT_PLAYER_FIELDS(COPY)});
    else if (strcmp(record->kind, "thing") == 0)
        put_thing(self, record);
    else if (strcmp(record->kind, "level") == 0)
        tpt_put_level(&self->trace, &(tpt_level){TPT_LEVEL_FIELDS(COPY)});
    else if (strcmp(record->kind, "sector") == 0)
        tpt_put_sector(&self->trace, record->index, &(tpt_sector){TPT_SECTOR_FIELDS(COPY)});
    else
        tpt_put_line(&self->trace, record->index, value_named(record, "special"));
}

static void put_draw(void *user, const tp_random_draw *draw) {
    tpt_put_draw(&((engine *)user)->trace, draw->index, draw->value, draw->caller);
}

static bool put_frame(engine *self, stage *at, int32_t palette, tp_error *error) {
    const tp_frame *frame = stage_draw(at, 0, error);
    if (!frame)
        return false;
    uint8_t pixels[TPT_FRAME_BYTES];
    memcpy(pixels, frame->pixels, sizeof pixels);
    pixels[0] ^= has_bug(self, "pixel");
    if (!frame->beyond_original && !has_bug(self, "blind"))
        tpt_put_frame(&self->trace, pixels, palette);
    return true;
}

static bool put_tic(engine *self, stage *at, tp_error *error) {
    tp_game_status status;
    tp_game_get_status(at->game, &status);
    if (strcmp(self->bug, "draw") == 0 && at->tic >= self->bug_tic) {
        status.random_index = (status.random_index + 1) % 256;
        tpt_put_draw(&self->trace, status.random_index, 0, "stray_caller");
    }
    tpt_begin(&self->trace, at->tic, phase_name(&status), status.random_index);
    for (tp_part part = 0; part < TP_PART_GAME; part++)
        if (!tp_game_visit(at->game, TP_FIELDS_TRACE, part, put_record, self, error))
            return false;
    bool visible = status.phase == TP_PHASE_LEVEL || !at->views->view_only;
    return !tpt_wants_frame(&self->trace) || !visible || put_frame(self, at, status.palette, error);
}

static bool play_demo(engine *self, session *loaded, tp_error *error) {
    loaded->random_watcher = (tp_random_watcher){put_draw, self};
    view shown = {.renderer = "classic", .view_only = loaded->options->views[0].view_only};
    stage at = {.session = loaded, .views = &shown, .view_count = self->trace.frames > 0};
    bool working = stage_open(&at, error), wanted = true;
    while (working && wanted && at.tic < loaded->demo.tic_count) {
        working = stage_step(&at, error) && put_tic(self, &at, error);
        wanted = working && tpt_end(&self->trace);
    }
    stage_close(&at);
    return working;
}

int main(int count, char **arguments) {
    engine self = {.bug = ""};
    char **rest = arguments + 1;
    if (count > 2 && rest[0][0] != '-') {
        self.bug = *rest++;
        self.bug_tic = (int32_t)strtol(*rest++, nullptr, 10);
    }
    tpt_open(&self.trace, stdout);
    for (char **word = rest; *word; word++)
        tpt_option(&self.trace, word[0], word[1]);

    options given = {};
    session loaded;
    tp_error error;
    option_group groups = TAKES_GAME | TAKES_FRAMES | TAKES_SCREEN | TAKES_RUN | FOR_TRACE;
    bool done = options_parse(&given, rest, groups, &error);
    if (done) {
        done = session_open(&loaded, &given, &error) && play_demo(&self, &loaded, &error);
        session_close(&loaded);
    }
    options_free(&given);
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
