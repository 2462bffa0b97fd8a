#include "golden/compare.h"

#include "io/text.h"

#include <string.h>

static track new_track(const char *name) {
    track fresh = {.name = name};
    memset(fresh.timeline, '.', TIMELINE_CELLS);
    return fresh;
}

static void mark(track *column, int32_t tic, size_t tic_count) {
    column->first = column->first ? column->first : tic;
    column->count++;
    size_t from = (size_t)((uint64_t)(tic - 1) * TIMELINE_CELLS / tic_count);
    size_t to = (size_t)((uint64_t)tic * TIMELINE_CELLS / tic_count);
    memset(column->timeline + from, '#', to > from ? to - from : 1);
}

static bool same_place(const golden_tic *a, const golden_tic *b) {
    return strcmp(a->phase, b->phase) == 0 && a->spot_count == b->spot_count &&
           memcmp(a->spots, b->spots, sizeof a->spots) == 0;
}

static bool same_inputs(const golden *a, const golden *b) {
    bool same = a->input_count == b->input_count;
    for (size_t i = 0; same && i < a->input_count; i++)
        same = a->inputs[i].hash == b->inputs[i].hash;
    return same;
}

static void compare_state(divergence *result) {
    const golden *expected = result->expected, *actual = result->actual;
    result->path = new_track("path");
    for (tp_part part = 0; part < TP_PART_COUNT; part++)
        result->parts[part] = new_track(tp_part_name(part));
    for (size_t i = 0; i < expected->tic_count && i < actual->tic_count; i++) {
        int32_t tic = (int32_t)i + 1;
        if (!same_place(&expected->tics[i], &actual->tics[i]))
            mark(&result->path, tic, actual->tic_count);
        for (tp_part part = 0; part < TP_PART_COUNT; part++) {
            if (expected->tics[i].parts[part] == actual->tics[i].parts[part])
                continue;
            mark(&result->parts[part], tic, actual->tic_count);
            result->first_in_state = result->first_in_state ? result->first_in_state : tic;
        }
    }
    result->state_differs =
        result->path.first || result->first_in_state || expected->tic_count != actual->tic_count;
}

static track compare_view(const divergence *runs, const golden_view *drawn, int32_t tolerance) {
    track column = new_track(drawn->label);
    const golden_view *kept = golden_find_view(runs->expected, drawn->label);
    column.unmatched =
        !kept || kept->interval != drawn->interval || strcmp(kept->settings, drawn->settings) != 0;
    for (size_t i = 0; !column.unmatched && i < kept->frame_count && i < drawn->frame_count; i++) {
        const golden_frame *a = &kept->frames[i], *b = &drawn->frames[i];
        if (a->hash == b->hash)
            continue;
        if (a->sketched && b->sketched && sketch_distance(&a->sketch, &b->sketch) <= tolerance)
            column.tolerated++;
        else
            mark(&column, ((int32_t)i + 1) * drawn->interval, runs->actual->tic_count);
    }
    return column;
}

void golden_compare(divergence *result, const golden *expected, const golden *actual,
                    const options *given) {
    *result = (divergence){.expected = expected,
                           .actual = actual,
                           .inputs_changed = !same_inputs(expected, actual),
                           .settings_changed = strcmp(expected->settings, actual->settings) != 0};
    compare_state(result);
    for (size_t i = 0; i < actual->view_count; i++) {
        int32_t tolerance = sketch_tolerance(view_height(&given->views[i]));
        result->views[i] = compare_view(result, &actual->views[i], tolerance);
        result->frames_differ |= result->views[i].first || result->views[i].unmatched;
    }
}

static void print_track(FILE *out, const char *separator, const track *column) {
    fprintf(out, "%s\n  {\"name\": ", separator);
    print_json_string(out, column->name);
    fprintf(out, ", \"first\": %d, \"count\": %d, \"tolerated\": %d, \"timeline\": \"%s\"}",
            column->first, column->count, column->tolerated, column->first ? column->timeline : "");
}

void divergence_print_json(const divergence *found, FILE *out) {
    print_track(out, "\"tracks\": [", &found->path);
    for (tp_part part = 0; part < TP_PART_COUNT; part++)
        print_track(out, ",", &found->parts[part]);
    for (size_t i = 0; i < found->actual->view_count; i++)
        if (!found->views[i].unmatched)
            print_track(out, ",", &found->views[i]);
    fputc(']', out);
}
