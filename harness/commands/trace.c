#include "commands/commands.h"

#include "base/error.h"
#include "diff/draws.h"
#include "play/portable_trace.h"
#include "results/statistics.h"

#include <stdlib.h>

static bool print_line(void *out, int32_t, const void *line) {
    return fputs(line, out) >= 0 && fputc('\n', out) >= 0;
}

static bool print_trace(session *loaded, tp_error *error) {
    const options *given = loaded->options;
    if (given->limits && !given->views[0].frames)
        return REFUSE(error, "--limits needs --frames");
    trace_plan plan = {given->views[0], given->limits, session_last_tic(loaded), print_line,
                       stdout};
    outcome result;
    bool done =
        trace_play(loaded, &plan, &result, error) && write_statistics(given, &result, error);
    free(result.exits);
    return done;
}

static bool print_one_tic(session *loaded, tp_error *error) {
    const options *given = loaded->options;
    if (given->statdump || given->levelstat)
        return REFUSE(error, "--dump and --draws write no statistics");
    if (given->dump && given->draws)
        return REFUSE(error, "give --dump or --draws, not both");
    tp_reporter reporter = findings_reporter(&loaded->findings);
    if (given->draws)
        return trace_draws(loaded, given->draws, reporter, stdout, error);
    stage at = {.session = loaded, .reporter = reporter};
    bool done = stage_open(&at, error) && stage_play_to(&at, given->dump, error) &&
                trace_dump(&at, stdout, error);
    stage_close(&at);
    return done;
}

exit_status trace_command(session *loaded) {
    tp_error error;
    bool one_tic = loaded->options->dump || loaded->options->draws;
    bool done = one_tic ? print_one_tic(loaded, &error) : print_trace(loaded, &error);
    return done ? EXIT_OK : fail_with(loaded->options, &error);
}
