#include "golden/trial.h"

#include "cli/finding_kinds.h"
#include "diff/foreign.h"

#include <stdlib.h>
#include <string.h>

static void verify_checkpoints(trial *self, size_t index) {
    const options *given = self->session->options;
    const golden_view *kept = golden_find_view(&self->expected, self->actual.views[index].label);
    for (size_t i = 0; i < kept->checkpoint_count; i++) {
        image picture;
        tp_error error;
        if (checkpoint_load(&picture, given->golden, kept, &given->views[index], i, &error))
            free(picture.rgb);
        else
            remark(&self->differences, "%s", error.message);
    }
}

bool trial_compare(trial *self, tp_error *error) {
    const options *given = self->session->options;
    self->state = golden_load(&self->expected, given->golden, error);
    if (self->state != GOLDEN_WHOLE) {
        remark(&self->differences, "%s", error->message);
        return self->state != GOLDEN_TOO_NEW;
    }
    golden_compare(&self->found, &self->expected, &self->actual, given);
    divergence_explain(&self->found, &self->differences, &self->notes);
    for (size_t i = 0; i < self->actual.view_count; i++)
        if (!self->found.views[i].unmatched)
            verify_checkpoints(self, i);
    return true;
}

static bool is_portable(const options *given) {
    return !given->cameras.count && !given->falling_items && !given->late_file;
}

/* The index of the view whose frames the portable trace has, or the count of views. */
static size_t find_portable_view(const options *given) {
    size_t index = 0;
    for (const view *shown = given->views; index < given->view_count; index++, shown++)
        if (strcmp(shown->renderer, "classic") == 0 && shown->option_count == 0 &&
            shown->switch_count == 0 && view_width(shown) == 320 && view_height(shown) == 200)
            break;
    return index;
}

static bool ask(trial *self, const char *command, foreign_verdict *verdict, tp_error *error) {
    const options *given = self->session->options;
    size_t index = find_portable_view(given);
    view shown = {};
    if (index < given->view_count) {
        shown = given->views[index];
        shown.frames = view_interval(&shown);
    }
    return foreign_compare(self->session, command, shown.renderer ? &shown : nullptr,
                           session_last_tic(self->session), verdict, error);
}

bool trial_try_engine(trial *self, tp_error *error) {
    foreign_verdict verdict;
    if (!is_portable(self->session->options))
        return REFUSE(error, "another engine cannot play cameras, falling items or a late file");
    if (!ask(self, self->session->options->engine, &verdict, error))
        return false;
    if (verdict.differs || verdict.stopped)
        remark(&self->failures, "the engine under test: %s", verdict.explanation);
    else
        remark(&self->notes, "the engine under test agrees on %d tics and %d frames",
               verdict.agreed_tics, verdict.agreed_frames);
    return true;
}

/* The original stops on some inputs, where this engine has a finding and plays on. */
static bool may_stop(const session *loaded, int32_t agreed_tics) {
    for (size_t i = 0; i < loaded->findings.count; i++) {
        const finding *found = loaded->findings.items[i];
        if (abs(found->tic - agreed_tics) <= 1 && !reference_plays_on(found->kind))
            return true;
    }
    return false;
}

static bool confirm(trial *self, tp_error *error) {
    const options *given = self->session->options;
    foreign_verdict verdict;
    if (!ask(self, given->reference, &verdict, error))
        return false;
    bool refuted =
        verdict.differs || (verdict.stopped && !may_stop(self->session, verdict.agreed_tics));
    if (refuted || verdict.stopped)
        remark(refuted ? &self->failures : &self->notes, "the reference: %s", verdict.explanation);
    self->actual.confirmed_tics = verdict.agreed_tics;
    size_t index = find_portable_view(given);
    if (index < given->view_count)
        self->actual.views[index].confirmed_frames = verdict.agreed_frames;
    return true;
}

/* What the reference said still holds for the columns that have not changed. */
static void inherit_confirmation(trial *self) {
    const divergence *found = &self->found;
    if (found->state_differs || found->inputs_changed || found->settings_changed)
        return;
    self->actual.confirmed_tics = self->expected.confirmed_tics;
    for (size_t i = 0; i < self->actual.view_count; i++) {
        golden_view *drawn = &self->actual.views[i];
        if (!found->views[i].first && !found->views[i].unmatched)
            drawn->confirmed_frames =
                golden_find_view(&self->expected, drawn->label)->confirmed_frames;
    }
}

/* These pass a check, but a blessing records them. */
static void add_minor_differences(trial *self) {
    const golden *old = &self->expected, *run = &self->actual;
    if (!diverges(&self->found) && (self->found.inputs_changed || self->found.settings_changed))
        remark(&self->differences, "it has the new inputs and settings");
    if (old->confirmed_tics != run->confirmed_tics)
        remark(&self->differences, "the reference confirms %d tics, not %d", run->confirmed_tics,
               old->confirmed_tics);
    for (const golden_view *kept = old->views; kept < old->views + old->view_count; kept++) {
        const golden_view *drawn = golden_find_view(run, kept->label);
        if (!drawn)
            remark(&self->differences, "%s: no longer drawn", kept->label);
        else if (drawn->checkpoint_count != kept->checkpoint_count)
            remark(&self->differences, "%s: %zu pictures, not %zu", kept->label,
                   drawn->checkpoint_count, kept->checkpoint_count);
        else if (drawn->confirmed_frames != kept->confirmed_frames)
            remark(&self->differences, "%s: the reference confirms %d frames, not %d", kept->label,
                   drawn->confirmed_frames, kept->confirmed_frames);
    }
}

bool trial_bless(trial *self, tp_error *error) {
    const options *given = self->session->options;
    bool asks = given->reference && is_portable(given);
    if (asks && !confirm(self, error))
        return false;
    if (self->failures.count)
        return true;
    golden_plan_checkpoints(&self->actual, given->checkpoints);
    if (self->state == GOLDEN_WHOLE && !asks)
        inherit_confirmation(self);
    if (self->state == GOLDEN_WHOLE)
        add_minor_differences(self);
    const golden *old = self->state == GOLDEN_WHOLE ? &self->expected : &(golden){};
    return self->differences.count == 0 ||
           golden_store(&self->actual, old, given->golden, self->session, error);
}

void trial_free(trial *self) {
    golden_free(&self->actual);
    golden_free(&self->expected);
    remarks_free(&self->differences);
    remarks_free(&self->failures);
    remarks_free(&self->notes);
}
