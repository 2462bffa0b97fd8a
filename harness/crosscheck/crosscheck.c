/* The crosscheck command: every frame of a demo, drawn by one renderer and by classic. */
#include "base/error.h"
#include "commands/commands.h"
#include "crosscheck/measure.h"
#include "io/image.h"
#include "play/playback.h"

#include <stdlib.h>

enum { CANDIDATE, REFERENCE, PASSING_PERCENT = 99, MOST_LISTED = 10 };

typedef struct sample {
    bool drawn;
    likeness likeness;
} sample;

typedef struct crosscheck {
    view views[2];
    int32_t frames, failures;
    double error_sum, worst_error;
} crosscheck;

static bool take_sample(void *user, stage *at, void *result, tp_error *error) {
    const crosscheck *self = user;
    sample *taken = result;
    taken->drawn = at->tic % view_interval(&self->views[CANDIDATE]) == 0;
    if (!taken->drawn)
        return true;
    const tp_frame *candidate = stage_draw(at, CANDIDATE, error);
    const tp_frame *reference = candidate ? stage_draw(at, REFERENCE, error) : nullptr;
    if (!reference)
        return false;
    if (candidate->width != reference->width || candidate->height != reference->height)
        return REFUSE(error, "the renderer drew %dx%d, not %dx%d", candidate->width,
                      candidate->height, reference->width, reference->height);
    image expected = image_of_frame(reference), actual = image_of_frame(candidate);
    taken->likeness =
        measure_likeness((picture_pair){expected.rgb, actual.rgb, actual.width, actual.height});
    free(expected.rgb);
    free(actual.rgb);
    return true;
}

static void describe_failure(int32_t tic, likeness measured) {
    printf("tic %d differs: mean error %.2f", tic, measured.mean_error);
    if (measured.wrong_windows > 0)
        printf(", wrong windows %d, the worst at %d,%d", measured.wrong_windows, measured.x,
               measured.y);
    putchar('\n');
}

static bool add_sample(void *user, int32_t tic, const void *result) {
    crosscheck *self = user;
    const sample *taken = result;
    if (!taken->drawn)
        return true;
    self->frames++;
    self->error_sum += taken->likeness.mean_error;
    if (taken->likeness.mean_error > self->worst_error)
        self->worst_error = taken->likeness.mean_error;
    if (!agrees(taken->likeness) && ++self->failures <= MOST_LISTED)
        describe_failure(tic, taken->likeness);
    return true;
}

static bool compare_frames(crosscheck *self, session *loaded, tp_error *error) {
    const view *wanted = &loaded->options->views[0];
    if (loaded->options->view_count != 1)
        return REFUSE(error, "crosscheck needs one --renderer to compare with classic");
    self->views[CANDIDATE] = *wanted;
    self->views[REFERENCE] = (view){.renderer = "classic",
                                    .width = wanted->width,
                                    .height = wanted->height,
                                    .frames = wanted->frames,
                                    .view_only = wanted->view_only};
    playback plan = {.views = self->views,
                     .view_count = 2,
                     .last_tic = session_last_tic(loaded),
                     .result_size = sizeof(sample),
                     .user = self,
                     .observe = take_sample,
                     .consume = add_sample};
    outcome played = {};
    bool done = play(loaded, &plan, &played, error);
    free(played.exits);
    if (done && self->frames == 0)
        return REFUSE(error, "there is no frame to compare in %d tics", plan.last_tic);
    return done;
}

exit_status crosscheck_command(session *loaded) {
    crosscheck self = {};
    tp_error error;
    if (!compare_frames(&self, loaded, &error))
        return fail_with(loaded->options, &error);
    int32_t agreeing = self.frames - self.failures;
    /* Rounded down, so that a failure never reads as 99.00%. */
    int32_t hundredths = (int32_t)((int64_t)agreeing * 10000 / self.frames);
    bool passed = hundredths >= PASSING_PERCENT * 100;
    printf("%s: %d of %d frames agree with classic (%d.%02d%%); mean error %.2f, at worst %.2f\n",
           passed ? "PASS" : "FAIL", agreeing, self.frames, hundredths / 100, hundredths % 100,
           self.error_sum / self.frames, self.worst_error);
    return passed ? EXIT_OK : EXIT_DIFFERENT;
}
