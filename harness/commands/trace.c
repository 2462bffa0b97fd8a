#include "commands/commands.h"

#include "base/error.h"
#include "play/portable_trace.h"
#include "results/statistics.h"

#include <stdlib.h>

static bool print_line(void *out, int32_t tic, const void *line) {
    (void)tic;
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

static bool print_dump(session *loaded, tp_error *error) {
    const options *given = loaded->options;
    if (given->statdump || given->levelstat)
        return REFUSE(error, "--dump writes no statistics");
    stage at = {.session = loaded, .reporter = findings_reporter(&loaded->findings)};
    bool done = stage_open(&at, error) && stage_play_to(&at, given->dump, error) &&
                trace_dump(&at, stdout, error);
    stage_close(&at);
    return done;
}

exit_status trace_command(session *loaded) {
    tp_error error;
    bool done = loaded->options->dump ? print_dump(loaded, &error) : print_trace(loaded, &error);
    return done ? EXIT_OK : fail_with(loaded->options, &error);
}
