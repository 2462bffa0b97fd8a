#include "golden/golden.h"

#include "io/allocate.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Each take_ function consumes what it names, or returns false. */
typedef struct scanner {
    const char *at; /* in a copy that ends with a NUL */
    int32_t line;
} scanner;

static bool take(scanner *in, const char *text) {
    size_t length = strlen(text);
    bool found = strncmp(in->at, text, length) == 0;
    in->at += found ? length : 0;
    return found;
}

/* Git and editors change line ends, and add or trim blanks there. */
static bool take_line_end(scanner *in) {
    in->at += strspn(in->at, " \t\r");
    if (*in->at && *in->at != '\n')
        return false;
    for (; isspace((unsigned char)*in->at); in->at++)
        in->line += *in->at == '\n';
    return true;
}

static bool take_number(scanner *in, int32_t low, int32_t high, int32_t *number) {
    int64_t value = 0, sign = take(in, "-") ? -1 : 1;
    const char *start = in->at;
    while (isdigit((unsigned char)*in->at) && value <= INT32_MAX)
        value = value * 10 + (*in->at++ - '0');
    value *= sign;
    if (in->at == start || value < low || value > high)
        return false;
    *number = (int32_t)value;
    return true;
}

static bool take_hex(scanner *in, int digits, uint64_t *value) {
    for (*value = 0; digits > 0 && isxdigit((unsigned char)*in->at); digits--, in->at++)
        *value = *value << 4 | (uint64_t)((*in->at & 15) + (*in->at > '9' ? 9 : 0));
    return digits == 0;
}

static bool take_hash(scanner *in, uint32_t *hash) {
    uint64_t value = 0;
    bool taken = take(in, " ") && take_hex(in, 8, &value);
    *hash = (uint32_t)value;
    return taken;
}

static bool take_until(scanner *in, const char *stops, char **text) {
    size_t length = strcspn(in->at, stops);
    while (length > 0 && isspace((unsigned char)in->at[length - 1]))
        length--;
    *text = must_format("%.*s", (int)length, in->at);
    in->at += length;
    return length > 0;
}

static bool take_rest(scanner *in, char **text) {
    return take_until(in, "\n", text) && take_line_end(in);
}

static bool take_input(scanner *in, golden *run) {
    APPEND(run->inputs, run->input_count, (golden_input){});
    golden_input *input = &run->inputs[run->input_count - 1];
    return take_until(in, " \n", &input->role) && take(in, " ") && take_hex(in, 16, &input->hash) &&
           take(in, " ") && take_rest(in, &input->name);
}

static bool take_view(scanner *in, golden *run, int32_t tics) {
    if (run->view_count == GOLDEN_MAX_VIEWS)
        return false;
    golden_view *shown = &run->views[run->view_count++];
    /* The label goes into the names of files, which `bless` may remove. */
    if (!take_until(in, " /\n", &shown->label) || !take(in, " frames=") ||
        !take_number(in, 1, tics, &shown->interval) || !take(in, " confirmed=") ||
        !take_number(in, 0, tics, &shown->confirmed_frames) || !take(in, " ") ||
        !take_rest(in, &shown->settings))
        return false;
    for (checkpoint kept = {}; take(in, "picture ");) {
        if (kept.tic == tics || !take_number(in, kept.tic + 1, tics, &kept.tic) ||
            kept.tic % shown->interval != 0 || !take_hash(in, &kept.hash) || !take_line_end(in))
            return false;
        APPEND(shown->checkpoints, shown->checkpoint_count, kept);
    }
    return true;
}

static bool take_spots(scanner *in, golden_tic *now) {
    if (strncmp(in->at, "- ", 2) == 0)
        return take(in, "-");
    do {
        int32_t x, y;
        if (now->spot_count == TP_MAX_PLAYERS || !take_number(in, INT16_MIN, INT16_MAX, &x) ||
            !take(in, ",") || !take_number(in, INT16_MIN, INT16_MAX, &y))
            return false;
        now->spots[now->spot_count++] = (spot){(int16_t)x, (int16_t)y};
    } while (take(in, ";"));
    return true;
}

static bool take_frame(scanner *in, golden_view *shown, int32_t tic) {
    if (tic % shown->interval != 0)
        return take(in, " -");
    golden_frame frame = {};
    if (!take_hash(in, &frame.hash))
        return false;
    frame.sketched = take(in, "~");
    if (frame.sketched) {
        if (strspn(in->at, "0123456789abcdef") != SKETCH_DIGITS)
            return false;
        memcpy(frame.sketch.digits, in->at, SKETCH_DIGITS);
        in->at += SKETCH_DIGITS;
    }
    APPEND(shown->frames, shown->frame_count, frame);
    return true;
}

static bool take_tic(scanner *in, golden *run, int32_t tic) {
    golden_tic now = {};
    if (!take_number(in, tic, tic, &tic) || !take(in, " "))
        return false;
    for (size_t i = 0; i + 1 < sizeof now.phase && isalnum((unsigned char)*in->at); i++)
        now.phase[i] = *in->at++;
    bool taken = take(in, " ") && take_spots(in, &now);
    for (tp_part part = 0; taken && part < TP_PART_COUNT; part++)
        taken = take_hash(in, &now.parts[part]);
    for (size_t i = 0; taken && i < run->view_count; i++)
        taken = take_frame(in, &run->views[i], tic);
    APPEND(run->tics, run->tic_count, now);
    return taken && take_line_end(in);
}

static bool take_version(scanner *in, const char *key, int32_t known, bool *too_new) {
    int32_t version;
    if (!take(in, key) || !take_number(in, 1, INT32_MAX, &version))
        return false;
    *too_new = version > known;
    return version == known;
}

static bool take_golden(scanner *in, golden *run, bool *too_new) {
    take(in, "\xEF\xBB\xBF");
    bool taken = take_version(in, "ticproof golden ", GOLDEN_FORMAT, too_new) && take_line_end(in);
    while (taken && take(in, "input "))
        taken = take_input(in, run);
    int32_t tics = 0;
    taken = taken && take(in, "game ") && take_rest(in, &run->settings) &&
            take_version(in, "state fields=", TP_GOLDEN_FIELDS_VERSION, too_new) &&
            take(in, " tics=") && take_number(in, 1, INT32_MAX, &tics) && take(in, " confirmed=") &&
            take_number(in, 0, tics, &run->confirmed_tics) && take_line_end(in);
    while (taken && take(in, "view "))
        taken = take_view(in, run, tics);
    if (!taken || !take(in, "tic phase "))
        return false;
    in->at += strcspn(in->at, "\n");
    taken = take_line_end(in);
    for (int32_t done = 0; taken && done < tics; done++)
        taken = take_tic(in, run, done + 1);
    return taken;
}

bool golden_parse(golden *parsed, tp_file file, bool *too_new, tp_error *error) {
    *parsed = (golden){};
    *too_new = false;
    char *text = memcpy(must_allocate(file.bytes.size + 1, 1), file.bytes.data, file.bytes.size);
    scanner in = {text, 1};
    bool taken = take_golden(&in, parsed, too_new), at_end = in.at == text + file.bytes.size;
    if (*too_new)
        error_set(error, TP_BAD_INPUT, "%s comes from a later release of ticproof: see its line %d",
                  file.name, in.line);
    else if (!taken || !at_end)
        error_set(error, TP_BAD_INPUT, "%s is %s at line %d", file.name,
                  at_end ? "cut short" : "damaged", in.line);
    free(text);
    return taken && at_end;
}
