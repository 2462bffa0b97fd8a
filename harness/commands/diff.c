#include "commands/commands.h"

#include "diff/account.h"
#include "io/allocate.h"
#include "io/text.h"

#include <stdlib.h>
#include <string.h>

static void print_set_up(FILE *out, const char *name, const side *which) {
    const session *loaded = which->session;
    const options *given = loaded->options;
    fprintf(out, "%s: %s on %s", name, loaded->demo_file.name, loaded->iwad.name);
    for (size_t i = 0; i < given->files.count; i++)
        fprintf(out, " + %s", given->files.items[i]);
    for (size_t i = 0; i < given->patches.count; i++)
        fprintf(out, " + %s", given->patches.items[i]);
    fprintf(out, ", played by %s\n", which->engine ? which->engine : "ticproof");
}

static exit_status print_agreement(FILE *out, const comparison *result, const side sides[SIDES]) {
    fprintf(out, "They agree on all %d tics", result->agreed_tics);
    if (sides[0].frames && result->agreed_frames == 0) {
        fputs(", but there is no frame that both draw.\n", out);
        return EXIT_DIFFERENT;
    }
    if (sides[0].frames)
        fprintf(out, " and %d frames", result->agreed_frames);
    fputs(".\n", out);
    return EXIT_OK;
}

/* A side that gives no trace at all is the user's mistake rather than a difference. */
static exit_status print_early_end(FILE *out, const comparison *result, const side sides[SIDES]) {
    if (result->agreed_tics > 0)
        fprintf(out, "They agree on the first %d tics.\n", result->agreed_tics);
    for (int i = 0; i < SIDES; i++) {
        fprintf(out, "%s ", side_names[i]);
        print_side_event(out, &sides[i], result->events[i]);
        fputc('\n', out);
    }
    return result->agreed_tics > 0 ? EXIT_DIFFERENT : EXIT_BAD_INPUT;
}

static exit_status print_result(FILE *out, const comparison *result, side sides[SIDES]) {
    for (int i = 0; i < SIDES; i++)
        print_set_up(out, side_names[i], &sides[i]);
    if (both_did(result, SIDE_ENDED))
        return print_agreement(out, result, sides);
    if (!both_did(result, SIDE_PLAYED))
        return print_early_end(out, result, sides);
    give_account(out, result, sides);
    return EXIT_DIFFERENT;
}

/* The report quotes file names and other engines, so all of it is escaped on its way out. */
static exit_status compare_and_report(side sides[SIDES]) {
    comparison result = compare_sides(sides);
    char *report;
    size_t size;
    FILE *out = must_open_memory(&report, &size);
    exit_status status = print_result(out, &result, sides);
    fclose(out);
    FILE *shown = status == EXIT_BAD_INPUT ? stderr : stdout;
    for (char *rest = report; rest && *rest;) {
        print_escaped(shown, strsep(&rest, "\n"));
        fputc('\n', shown);
    }
    free(report);
    return status;
}

/* The second options have inherited what holds for both sides, such as --tics. */
static exit_status diff_sessions(session *first, const char *first_engine, session *second) {
    const options *last = second->options;
    side sides[SIDES] = {{.session = first, .engine = first_engine},
                         {.session = second, .engine = last->engine}};
    for (int i = 0; i < SIDES; i++) {
        int32_t length = sides[i].session->demo.tic_count;
        sides[i].last_tic = last->tics && last->tics < length ? last->tics : length;
        sides[i].timeout = last->timeout;
        sides[i].frames = last->views[0].frames;
        sides[i].view_only = last->views[0].view_only;
    }
    tp_error error;
    exit_status status = side_open(&sides[0], &error) && side_open(&sides[1], &error)
                             ? compare_and_report(sides)
                             : fail_with(last, &error);
    for (int i = 0; i < SIDES; i++)
        side_close(&sides[i]);
    return status;
}

exit_status diff_command(session *loaded) {
    const options *given = loaded->options;
    if (!given->versus && !given->engine) {
        print_message("diff needs a second set-up: add --versus and what differs, or --engine");
        return EXIT_BAD_INPUT;
    }
    if (!given->versus)
        return diff_sessions(loaded, nullptr, loaded);
    session second;
    tp_error error;
    exit_status status = session_open(&second, given->versus, &error)
                             ? diff_sessions(loaded, given->engine, &second)
                             : fail_with(given->versus, &error);
    return finish_session(&second, status);
}
