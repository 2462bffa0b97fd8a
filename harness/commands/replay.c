#include "commands/commands.h"

#include "io/files.h"
#include "io/text.h"
#include "limits/limits.h"
#include "results/expectations.h"
#include "results/statistics.h"
#include "results/summary.h"
#include "results/video.h"
#include "ticproof/state.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct sample {
    uint64_t state[TP_PART_COUNT];
    uint64_t frame[2]; /* the pixels' hash, and the palette */
    bool drawn;
    uint8_t planes[];
} sample;

typedef struct replay {
    const options *options;
    view view; /* without a renderer if nothing is drawn */
    output video, counts;
    uint64_t state_hash, frame_hash;
    int32_t frame_count;
    outcome outcome;
    limits_report limits;
    remarks failures;
} replay;

static void write_counts(FILE *out, int32_t tic, const tp_frame *frame) {
    fprintf(out, "tic=%d", tic);
    for (int32_t i = 0; i < frame->counter_count; i++)
        fprintf(out, " %s=%d", frame->counters[i].name, frame->counters[i].value);
    fputc('\n', out);
}

static bool take_sample(void *user, stage *at, void *result, tp_error *error) {
    const replay *self = user;
    sample *taken = result;
    if (self->options->hash_state && !tp_game_hash(at->game, TP_FIELDS_GOLDEN, taken->state, error))
        return false;
    taken->drawn = self->view.renderer && at->tic % view_interval(&self->view) == 0;
    if (!taken->drawn)
        return true;
    const tp_frame *frame = stage_draw(at, 0, error);
    if (!frame)
        return false;
    taken->frame[0] = tp_frame_hash(frame);
    taken->frame[1] = frame->palette;
    if (self->counts.stream)
        write_counts(self->counts.stream, at->tic, frame);
    if (self->video.stream)
        video_convert(frame, taken->planes);
    return true;
}

/* XXH3-64 of the hash so far and the new values, all little-endian. */
static uint64_t chain(uint64_t so_far, const uint64_t *values, size_t count) {
    uint8_t bytes[8 * (1 + TP_PART_COUNT)];
    for (size_t i = 0; i <= count; i++)
        for (size_t byte = 0; byte < 8; byte++)
            bytes[8 * i + byte] = (uint8_t)((i ? values[i - 1] : so_far) >> 8 * byte);
    return tp_hash(bytes, 8 * (1 + count));
}

static bool add_sample(void *user, int32_t, const void *result) {
    replay *self = user;
    const sample *taken = result;
    if (self->options->hash_state)
        self->state_hash = chain(self->state_hash, taken->state, TP_PART_COUNT);
    if (!taken->drawn)
        return true;
    self->frame_hash = chain(self->frame_hash, taken->frame, 2);
    self->frame_count++;
    return !self->video.stream || video_write_frame(self->video.stream, &self->view, taken->planes);
}

static bool prepare_drawing(replay *self, tp_error *error) {
    view *shown = &self->view;
    const char *video = self->options->video, *counts = self->options->counts;
    if ((video || counts) && !shown->renderer)
        shown->renderer = "classic";
    bool idle_screen = shown->view_only && !self->options->limits;
    if (!shown->renderer && (shown->width || shown->frames || idle_screen || shown->option_count ||
                             shown->switch_count))
        return REFUSE(error, "--size, --frames, --screen, --option and --switch need --renderer");
    if (video && counts)
        return REFUSE(error, "give --y4m or --counts, not both");
    if (counts && !output_open(&self->counts, counts, error))
        return false;
    if (video && !output_open(&self->video, video, error))
        return false;
    if (video)
        video_write_header(self->video.stream, shown);
    return true;
}

static bool play_all(replay *self, session *loaded, tp_error *error) {
    size_t planes = self->video.stream ? (video_frame_size(&self->view) + 7) / 8 * 8 : 0;
    bool sampling = self->view.renderer || self->options->hash_state;
    playback plan = {.views = &self->view,
                     .view_count = self->view.renderer != nullptr,
                     .last_tic = session_last_tic(loaded),
                     .result_size = sizeof(sample) + planes,
                     .user = self,
                     .one_thread = self->counts.stream != nullptr,
                     .observe = sampling ? take_sample : nullptr,
                     .consume = sampling ? add_sample : nullptr};
    return play(loaded, &plan, &self->outcome, error) &&
           (!self->options->limits || limits_measure(loaded, &self->limits, error)) &&
           (!self->counts.stream || output_commit(&self->counts, error)) &&
           (!self->video.stream || output_commit(&self->video, error));
}

static void print_text(FILE *out, const replay *self, const session *loaded) {
    print_summary(out, loaded, &self->outcome);
    if (self->options->hash_state)
        fprintf(out, "state hash %016" PRIx64 "\n", self->state_hash);
    if (self->view.renderer)
        fprintf(out, "frame hash %016" PRIx64 " (%d frames)\n", self->frame_hash,
                self->frame_count);
    if (self->options->limits)
        limits_print(&self->limits, out);
    remarks_print(&self->failures, out, "FAIL: ");
}

static void print_json(FILE *out, const replay *self, const session *loaded) {
    fputc('{', out);
    print_summary_json(out, loaded, &self->outcome);
    if (self->options->hash_state)
        fprintf(out, ",\n \"state_hash\": \"%016" PRIx64 "\"", self->state_hash);
    if (self->view.renderer)
        fprintf(out, ",\n \"frame_hash\": \"%016" PRIx64 "\", \"frames\": %d", self->frame_hash,
                self->frame_count);
    if (self->options->limits) {
        fputs(",\n ", out);
        limits_print_json(&self->limits, out);
    }
    fputs(",\n ", out);
    remarks_print_json(&self->failures, out, "failures");
    fputs("}\n", out);
}

static bool is_standard_output(const char *path) {
    return path && strcmp(path, "-") == 0;
}

exit_status replay_command(session *loaded) {
    const options *given = loaded->options;
    replay self = {.options = given, .view = given->views[0]};
    expectations wanted;
    tp_error error;
    exit_status status;
    if (expectations_parse(&wanted, &given->expectations, &error) &&
        prepare_drawing(&self, &error) && play_all(&self, loaded, &error) &&
        write_statistics(given, &self.outcome, &error)) {
        expectations_judge(&wanted, &self.outcome, &self.failures);
        FILE *out =
            is_standard_output(given->video) || is_standard_output(given->counts) ? stderr : stdout;
        (given->json ? print_json : print_text)(out, &self, loaded);
        status = self.failures.count ? EXIT_DIFFERENT : EXIT_OK;
    } else {
        status = fail_with(given, &error);
    }
    output_discard(&self.video);
    output_discard(&self.counts);
    limits_free(&self.limits);
    remarks_free(&self.failures);
    free(self.outcome.exits);
    return status;
}
