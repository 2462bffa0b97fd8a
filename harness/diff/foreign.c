#include "diff/foreign.h"

#include "diff/changes.h"
#include "io/allocate.h"

#include <stdlib.h>

enum { OURS, THEIRS, FIELDS_IN_A_SENTENCE = 3 };

static void explain_difference(FILE *out, const comparison *result, const side sides[SIDES]) {
    static const char *const names[SIDES] = {"ticproof", "the other engine"};
    fprintf(out, "at tic %d (%s), ticproof and the other engine differ in ", sides[OURS].tic,
            sides[OURS].row.columns[COLUMN_PHASE]);
    print_differing_parts(out, result, sides);
    if (!hashes_differ(result))
        return;
    changes found = find_changes(sides);
    if (found.count > 0) {
        fputs("; ", out);
        print_change(out, &found.items[0], names, FIELDS_IN_A_SENTENCE);
    }
    changes_free(&found);
}

static void judge(const comparison *result, const side sides[SIDES], foreign_verdict *verdict) {
    side_event theirs = result->events[THEIRS];
    verdict->differs = theirs == SIDE_PLAYED || theirs == SIDE_GARBLED;
    verdict->stopped = theirs == SIDE_STOPPED;
    char *text;
    size_t size;
    FILE *out = must_open_memory(&text, &size);
    if (theirs == SIDE_PLAYED) {
        explain_difference(out, result, sides);
    } else if (theirs != SIDE_ENDED) {
        fputs("the other engine ", out);
        print_side_event(out, &sides[THEIRS], theirs);
    }
    fclose(out);
    snprintf(verdict->explanation, sizeof verdict->explanation, "%s", text);
    free(text);
}

bool foreign_compare(session *loaded, const char *command, const view *shown, int32_t last_tic,
                     foreign_verdict *verdict, tp_error *error) {
    side ours = {.session = loaded,
                 .frames = shown ? view_interval(shown) : 0,
                 .view_only = shown && shown->view_only,
                 .last_tic = last_tic,
                 .timeout = loaded->options->timeout};
    side sides[SIDES] = {ours, ours};
    sides[THEIRS].engine = command;
    bool opened = side_open(&sides[OURS], error) && side_open(&sides[THEIRS], error);
    comparison result = opened ? compare_sides(sides) : (comparison){};
    side_close(&sides[OURS]);
    side_close(&sides[THEIRS]);
    *verdict =
        (foreign_verdict){.agreed_tics = result.agreed_tics, .agreed_frames = result.agreed_frames};
    if (!opened)
        return false;
    if (result.events[OURS] == SIDE_STOPPED) {
        *error = sides[OURS].trouble;
        return false;
    }
    judge(&result, sides, verdict);
    return true;
}
