#include "play/portable_trace.h"

#include "io/text.h"
#include "ticproof/state.h"

#include <string.h>

enum { LIMIT_COLUMNS = 4 };

const char *phase_name(const tp_game_status *status) {
    return status->phase == TP_PHASE_LEVEL          ? status->level.name
           : status->phase == TP_PHASE_INTERMISSION ? "inter"
                                                    : "finale";
}

static char *add_hash(char *at, uint64_t hash) {
    *at++ = ' ';
    return put_hex(at, hash, 16);
}

static char *add_number(char *at, int32_t number) {
    *at++ = ' ';
    return put_decimal(at, number);
}

static char *add_dashes(char *at, int count) {
    while (count-- > 0)
        at = stpcpy(at, " -");
    return at;
}

/* `frame` is nullptr where there is none to show. */
static char *add_frame(char *at, const tp_frame *frame, const tp_game_status *status, bool limits) {
    bool in_level = status->phase == TP_PHASE_LEVEL;
    if (!frame || frame->beyond_original)
        return add_dashes(at, limits ? 2 + LIMIT_COLUMNS : 2);
    at = add_number(add_hash(at, tp_frame_hash(frame)), status->palette);
    for (int i = 0; limits && i < LIMIT_COLUMNS; i++)
        at = in_level ? add_number(at, frame->counters[i].value) : add_dashes(at, 1);
    return at;
}

bool trace_line(const trace_plan *plan, stage *now, char *line, tp_error *error) {
    tp_game_status status;
    tp_game_get_status(now->game, &status);
    bool in_level = status.phase == TP_PHASE_LEVEL;
    uint64_t hashes[TP_PART_COUNT];
    if (in_level && !tp_game_hash(now->game, TP_FIELDS_TRACE, hashes, error))
        return false;

    char *at = stpcpy(put_decimal(line, now->tic), " ");
    at = add_number(stpcpy(at, phase_name(&status)), status.random_index);
    for (tp_part part = 0; part < TP_PART_GAME; part++)
        at = in_level ? add_hash(at, hashes[part]) : add_dashes(at, 1);
    if (plan->view.frames && now->tic % plan->view.frames == 0) {
        const tp_frame *frame = nullptr;
        if ((in_level || !plan->view.view_only) && !(frame = stage_draw(now, 0, error)))
            return false;
        at = add_frame(at, frame, &status, plan->limits);
    }
    *at = '\0';
    return true;
}

static bool write_line(void *plan, stage *now, void *line, tp_error *error) {
    return trace_line(plan, now, line, error);
}

static bool pass_line(void *user, int32_t tic, const void *line) {
    const trace_plan *plan = user;
    return plan->take_line(plan->user, tic, line);
}

bool trace_play(session *loaded, const trace_plan *plan, outcome *result, tp_error *error) {
    trace_plan own = *plan;
    own.view = (view){
        .renderer = "classic", .frames = plan->view.frames, .view_only = plan->view.view_only};
    playback steps = {.views = &own.view,
                      .view_count = own.view.frames > 0,
                      .last_tic = plan->last_tic,
                      .result_size = TRACE_LINE_SIZE,
                      .user = &own,
                      .observe = write_line,
                      .consume = pass_line};
    return play(loaded, &steps, result, error);
}

static void print_record(void *out, const tp_record *record) {
    fprintf(out, "%s %d", record->kind, record->index);
    for (size_t i = 0; i < record->count; i++)
        fprintf(out, " %s=%d", record->names[i], record->values[i]);
    fputc('\n', out);
}

void trace_heading(const stage *at, FILE *out) {
    tp_game_status status;
    tp_game_get_status(at->game, &status);
    fprintf(out, "%d %s %d\n", at->tic, phase_name(&status), status.random_index);
}

bool trace_dump(const stage *at, FILE *out, tp_error *error) {
    trace_heading(at, out);
    for (tp_part part = 0; part < TP_PART_GAME; part++)
        if (!tp_game_visit(at->game, TP_FIELDS_TRACE, part, print_record, out, error))
            return false;
    return true;
}
