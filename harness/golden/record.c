#include "golden/record.h"

#include "io/allocate.h"
#include "io/file_hash.h"
#include "io/files.h"
#include "io/text.h"
#include "play/portable_trace.h"
#include "results/summary.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static_assert(GOLDEN_MAX_VIEWS - MAX_VIEWS >= 0, "a golden holds every view of a case");

enum { PALETTE_SIZE = 256 * 3 };

static void add_input(golden *run, const session *loaded, const char *role, tp_file file) {
    golden_input input = {.role = must_format("%s", role),
                          .hash = file_hash(file, loaded->options->shared_hashes)};
    size_t size;
    FILE *name = must_open_memory(&input.name, &size);
    print_escaped(name, file_base_name(file.name));
    fclose(name);
    APPEND(run->inputs, run->input_count, input);
}

static void add_inputs(golden *run, const session *loaded) {
    add_input(run, loaded, "iwad", loaded->iwad);
    for (size_t i = 0; i < loaded->options->files.count; i++)
        add_input(run, loaded, "file", loaded->pwads[i]);
    if (loaded->options->late_file)
        add_input(run, loaded, "late-file", loaded->pwads[loaded->options->files.count]);
    for (size_t i = 0; i < loaded->options->patches.count; i++)
        add_input(run, loaded, "deh", loaded->patches[i]);
    add_input(run, loaded, "demo", loaded->demo_file);
}

static char *describe_game(const options *given, tp_version version) {
    char *text;
    size_t size;
    FILE *out = must_open_memory(&text, &size);
    fprintf(out, "%s%s%s%s%s", tp_version_name(version), given->solo_net ? " solo-net" : "",
            given->no_embedded_patches ? " nodeh" : "", given->tall_patches ? " tall-patches" : "",
            given->falling_items ? " falling-items" : "");
    if (given->spechit_base)
        fprintf(out, " spechit-base=0x%08X", given->spechit_base);
    fclose(out);
    return text;
}

static char *describe_view(const view *shown) {
    char *text;
    size_t size;
    FILE *out = must_open_memory(&text, &size);
    fprintf(out, "size=%dx%d screen=%s", view_width(shown), view_height(shown),
            shown->view_only ? "view" : "full");
    for (size_t i = 0; i < shown->option_count; i++) {
        fputc(' ', out);
        print_escaped(out, shown->options[i].name);
        fputc('=', out);
        print_escaped(out, shown->options[i].value);
    }
    for (size_t i = 0; i < shown->switch_count; i++) {
        fprintf(out, " switch=%d:", shown->switches[i].tic);
        print_escaped(out, file_base_name(shown->switches[i].renderer));
    }
    fclose(out);
    return text;
}

/* The renderer's name, fit for a file's; "classic-2" is the second view drawn by `classic`. */
static char *label_view(const golden *run, const view *shown) {
    char *name = must_format("%s", file_base_name(shown->renderer));
    for (char *at = name; *at; at++)
        *at = isalnum((unsigned char)*at) ? *at : '_';
    char *label = must_format("%s", name);
    for (int number = 2; golden_find_view(run, label); number++) {
        free(label);
        label = must_format("%s-%d", name, number);
    }
    free(name);
    return label;
}

static bool add_view(golden *run, const view *shown, tp_error *error) {
    golden_view added = {.interval = view_interval(shown)};
    added.frame_count = run->tic_count / (size_t)added.interval;
    if (added.frame_count == 0)
        return REFUSE(error, "%s would draw nothing: it draws every %d tics, and there are %zu",
                      shown->renderer, added.interval, run->tic_count);
    added.label = label_view(run, shown);
    added.settings = describe_view(shown);
    added.frames = must_allocate(added.frame_count, sizeof *added.frames);
    run->views[run->view_count++] = added;
    return true;
}

static bool record_state(golden_tic *now, const stage *at, tp_error *error) {
    uint64_t hashes[TP_PART_COUNT];
    if (!tp_game_hash(at->game, TP_FIELDS_GOLDEN, hashes, error))
        return false;
    for (tp_part part = 0; part < TP_PART_COUNT; part++)
        now->parts[part] = (uint32_t)hashes[part];
    tp_game_status status;
    tp_game_get_status(at->game, &status);
    stpcpy(now->phase, phase_name(&status));
    now->level_time = status.level.tics;
    for (int i = 0; status.phase == TP_PHASE_LEVEL && i < TP_MAX_PLAYERS; i++)
        if (status.level.in_game[i])
            now->spots[now->spot_count++] = (spot){(int16_t)map_units(status.players[i].x),
                                                   (int16_t)map_units(status.players[i].y)};
    return true;
}

static golden_frame record_frame(const tp_frame *frame) {
    golden_frame kept = {(uint32_t)tp_frame_hash(frame), .sketched = frame->driver_dependent};
    if (frame->format == TP_PIXELS_INDEXED)
        kept.hash ^= (uint32_t)tp_hash(frame->colours, PALETTE_SIZE);
    if (kept.sketched) {
        image picture = image_of_frame(frame);
        kept.sketch = sketch_of(&picture);
        free(picture.rgb);
    }
    return kept;
}

/* Each tic has its own places in the golden, so the threads fill them in as they go. */
static bool record_tic(void *user, stage *at, void *, tp_error *error) {
    golden *run = user;
    for (size_t i = 0; i < run->view_count; i++) {
        golden_view *shown = &run->views[i];
        if (at->tic % shown->interval != 0)
            continue;
        const tp_frame *frame = stage_draw(at, i, error);
        if (!frame)
            return false;
        shown->frames[at->tic / shown->interval - 1] = record_frame(frame);
    }
    return record_state(&run->tics[at->tic - 1], at, error);
}

bool golden_record(golden *run, session *loaded, outcome *result, tp_error *error) {
    const options *given = loaded->options;
    *run = (golden){.tic_count = (size_t)session_last_tic(loaded)};
    *result = (outcome){};
    if (run->tic_count == 0)
        return REFUSE(error, "%s has no tics, so there is nothing to compare", given->demo);
    run->tics = must_allocate(run->tic_count, sizeof *run->tics);
    add_inputs(run, loaded);
    for (size_t i = 0; i < given->view_count; i++)
        if (!add_view(run, &given->views[i], error))
            return false;
    playback plan = {.views = given->views,
                     .view_count = given->view_count,
                     .last_tic = (int32_t)run->tic_count,
                     .result_size = 1,
                     .user = run,
                     .observe = record_tic};
    if (!play(loaded, &plan, result, error))
        return false;
    run->settings = describe_game(given, result->end.version);
    return true;
}
