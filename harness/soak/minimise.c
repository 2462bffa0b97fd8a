#include "soak/minimise.h"

#include <stdlib.h>

enum { TRIALS_FOR_EACH_EDIT = 150 };

typedef struct reduction {
    const session *loaded;
    const tp_settings *settings;
    int32_t seed;
    recording *input;
    verdict failure;
} reduction;

static void cut_after_failure(reduction *self) {
    self->input->count = (size_t)self->failure.tic;
}

/* Returns whether the edit is kept. */
static bool try_edit(reduction *self, size_t first, size_t count, bool blanks) {
    recording edited = {};
    for (size_t tic = 0; tic < self->input->count; tic++) {
        bool inside = tic >= first && tic < first + count;
        if (!inside || blanks)
            recording_add(&edited, inside ? &(tp_command){} : &self->input->commands[tic], 1);
    }
    verdict result = run_trial(self->loaded, self->settings, &edited, self->seed);
    free(result.failed ? self->input->commands : edited.commands);
    if (!result.failed)
        return false;
    *self->input = edited;
    self->failure = result;
    cut_after_failure(self);
    return true;
}

static void edit_in_halves(reduction *self, bool blanks) {
    int32_t trials = TRIALS_FOR_EACH_EDIT;
    for (size_t count = (self->input->count + 1) / 2; count > 0; count /= 2)
        for (size_t first = 0; first < self->input->count && trials > 0; trials--)
            if (!try_edit(self, first, count, blanks) || blanks)
                first += count;
}

verdict minimise(const session *loaded, const tp_settings *settings, recording *input, int32_t seed,
                 verdict failure) {
    reduction self = {loaded, settings, seed, input, failure};
    cut_after_failure(&self);
    edit_in_halves(&self, false);
    edit_in_halves(&self, true);
    return self.failure;
}
