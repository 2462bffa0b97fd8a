/* What a run leaves to be compared: its inputs, and hashes for each tic. A golden is a run that
 * was kept; docs/goldens.md defines its text. */
#ifndef GOLDEN_GOLDEN_H
#define GOLDEN_GOLDEN_H

#include "golden/sketch.h"
#include "ticproof/state.h"

#include <stdio.h>

enum { GOLDEN_FORMAT = 1, GOLDEN_MAX_VIEWS = 8 };

typedef struct golden_input {
    char *role, *name; /* the role is its option, or "demo"; the name is only for people */
    uint64_t hash;
} golden_input;

typedef struct spot {
    int16_t x, y;
} spot;

typedef struct golden_tic {
    char phase[8];
    int32_t spot_count; /* a spot for each player; none outside a level */
    spot spots[TP_MAX_PLAYERS];
    uint32_t parts[TP_PART_COUNT];
    int32_t level_time; /* not kept in the text */
} golden_tic;

typedef struct golden_frame {
    uint32_t hash;
    bool sketched; /* the pixels depend on a driver */
    sketch sketch;
} golden_frame;

typedef struct checkpoint {
    int32_t tic;
    uint32_t hash; /* of the PNG's RGB */
} checkpoint;

typedef struct golden_view {
    char *label;
    char *settings;   /* the renderer, size, screen and options, as one text */
    int32_t interval; /* frame i is that of tic (i + 1) * interval */
    int32_t confirmed_frames;
    golden_frame *frames;
    size_t frame_count;
    checkpoint *checkpoints;
    size_t checkpoint_count;
} golden_view;

typedef struct golden {
    golden_input *inputs;
    size_t input_count;
    char *settings; /* the game version, and each option that bears on play */
    int32_t confirmed_tics;
    golden_tic *tics; /* from tic 1 */
    size_t tic_count;
    golden_view views[GOLDEN_MAX_VIEWS];
    size_t view_count;
} golden;

/* Free it even after a failure. `too_new` tells a later release's golden from a damaged one. */
bool golden_parse(golden *parsed, tp_file file, bool *too_new, tp_error *error);
void golden_print(const golden *run, FILE *out);
void golden_free(golden *run);

/* nullptr if there is none of that label. */
const golden_view *golden_find_view(const golden *run, const char *label);

#endif
