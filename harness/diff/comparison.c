#include "diff/comparison.h"

#include <string.h>

static bool has_frame(const side *which) {
    const char *hash = which->row.columns[COLUMN_FRAME];
    return *hash && *hash != '-';
}

static bool rows_agree(comparison *result, const side sides[SIDES]) {
    bool with_frame = has_frame(&sides[0]) && has_frame(&sides[1]), agree = true;
    for (column i = COLUMN_PHASE; i < (with_frame ? COLUMN_COUNT : COLUMN_FRAME); i++) {
        result->differs[i] = strcmp(sides[0].row.columns[i], sides[1].row.columns[i]) != 0;
        agree &= !result->differs[i];
    }
    result->agreed_tics += agree;
    result->agreed_frames += agree && with_frame;
    return agree;
}

comparison compare_sides(side sides[SIDES]) {
    comparison result = {};
    do {
        for (int i = 0; i < SIDES; i++)
            result.events[i] = side_advance(&sides[i]);
    } while (both_did(&result, SIDE_PLAYED) && rows_agree(&result, sides));
    return result;
}

bool state_differs(const comparison *result) {
    return memchr(result->differs, true, COLUMN_FRAME) != nullptr;
}

bool hashes_differ(const comparison *result) {
    const bool *differs = result->differs;
    return !differs[COLUMN_PHASE] &&
           (differs[COLUMN_PLAYERS] || differs[COLUMN_THINGS] || differs[COLUMN_WORLD]);
}

void print_differing_parts(FILE *out, const comparison *result, const side sides[SIDES]) {
    static const char *const names[COLUMN_COUNT] = {"tic",    "phase", "random index", "players",
                                                    "things", "world", "frame",        "palette"};
    int left = 0;
    for (column i = 0; i < COLUMN_COUNT; i++)
        left += result->differs[i];
    for (column i = 0; i < COLUMN_COUNT; i++) {
        if (!result->differs[i])
            continue;
        fprintf(out, "the %s", names[i]);
        if (i == COLUMN_PHASE || i == COLUMN_RANDOM || i == COLUMN_PALETTE)
            fprintf(out, " (%s versus %s)", sides[0].row.columns[i], sides[1].row.columns[i]);
        left--;
        fputs(left > 1 ? ", " : left == 1 ? " and " : "", out);
    }
}

void print_side_event(FILE *out, const side *which, side_event event) {
    if (event == SIDE_PLAYED)
        fprintf(out, "plays tic %d of %d", which->tic, which->last_tic);
    else if (event == SIDE_ENDED)
        fprintf(out, "ends at tic %d", which->tic);
    else if (event == SIDE_GARBLED)
        fprintf(out, "printed something that is not the trace: %s", which->trouble.message);
    else if (which->tic == 0)
        fprintf(out, "printed no trace: %s", which->trouble.message);
    else
        fprintf(out, "stopped after tic %d of %d: %s", which->tic, which->last_tic,
                which->trouble.message);
}
