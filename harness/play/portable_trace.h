/* The portable trace, as docs/trace.md defines it. */
#ifndef HARNESS_PORTABLE_TRACE_H
#define HARNESS_PORTABLE_TRACE_H

#include "play/playback.h"

enum { TRACE_LINE_SIZE = 160, TRACE_STATE_COLUMNS = 6 };

typedef struct trace_plan {
    view view; /* no frames if its `frames` is 0 */
    bool limits;
    int32_t last_tic;
    /* Gets each line, without its newline. False ends the trace early. */
    bool (*take_line)(void *user, int32_t tic, const void *line);
    void *user;
} trace_plan;

bool trace_play(session *loaded, const trace_plan *plan, outcome *result, tp_error *error);

/* Writes the line of the stage's tic. The stage's first view must be the plan's. */
bool trace_line(const trace_plan *plan, stage *now, char *line, tp_error *error);

/* Prints the line that begins the answer to --dump, and ends that to --draws. */
void trace_heading(const stage *at, FILE *out);

/* Prints the fields of the stage's tic by name. */
bool trace_dump(const stage *at, FILE *out, tp_error *error);

/* "E1M4", "MAP07", "inter" or "finale" */
const char *phase_name(const tp_game_status *status);

#endif
