#include "diff/draws.h"

#include "diff/thing_names.h"
#include "play/portable_trace.h"
#include "results/summary.h"

typedef struct listener {
    FILE *out;
    bool listening;
} listener;

static void print_draw(void *user, const tp_random_draw *draw) {
    const listener *self = user;
    if (!self->listening)
        return;
    fprintf(self->out, "%d %d %s", draw->index, draw->value, draw->caller);
    if (draw->thing_type != TP_NONE)
        fprintf(self->out, " for %s at %.0f, %.0f", thing_name(draw->thing_type),
                exact_units(draw->x), exact_units(draw->y));
    if (draw->sector != TP_NONE)
        fprintf(self->out, " for sector %d", draw->sector);
    fputc('\n', self->out);
}

bool trace_draws(const session *loaded, int32_t tic, tp_reporter reporter, FILE *out,
                 tp_error *error) {
    listener heard = {out, .listening = tic == 1};
    session watched = *loaded;
    watched.random_watcher = (tp_random_watcher){print_draw, &heard};
    stage at = {.session = &watched, .reporter = reporter};
    bool done = stage_open(&at, error) &&
                stage_play_to(&at, tic > loaded->demo.tic_count ? tic : tic - 1, error);
    heard.listening = true;
    done = done && stage_step(&at, error);
    if (done)
        trace_heading(&at, out);
    stage_close(&at);
    return done;
}
