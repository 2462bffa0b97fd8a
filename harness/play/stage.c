#include "play/stage.h"

#include "base/error.h"
#include "ticproof/state.h"

#include <string.h>

static void relay(void *user, const tp_finding *found) {
    const stage *self = user;
    if (!self->muted && self->reporter.report)
        self->reporter.report(self->reporter.user, found);
}

/* A renderer may tell of a thing once for each instance, so only the first tic means the same at
 * every thread count. Without a tic, repeats are not counted. */
static void relay_from_renderer(void *user, const tp_finding *found) {
    relay(user, &(tp_finding){found->kind, TP_NONE, found->message});
}

bool stage_open(stage *self, tp_error *error) {
    self->game =
        session_new_game(self->session, self->session->content, (tp_reporter){relay, self}, error);
    return self->game != nullptr;
}

static void clear_easel(easel *used) {
    if (used->renderer)
        tp_renderer_destroy(used->renderer);
    used->renderer = nullptr;
}

void stage_close(stage *self) {
    for (size_t i = 0; i < self->view_count; i++)
        clear_easel(&self->easels[i]);
    if (self->game)
        tp_game_destroy(self->game);
}

static bool prepare_easel(stage *self, easel *used, const view *first, tp_error *error) {
    while (used->switches_done < first->switch_count &&
           first->switches[used->switches_done].tic <= self->tic) {
        clear_easel(used);
        used->switches_done++;
    }
    if (used->renderer)
        return true;
    view current = *first;
    if (used->switches_done > 0)
        current.renderer = first->switches[used->switches_done - 1].renderer;
    if (strcmp(current.renderer, first->renderer) != 0)
        current.option_count = 0;
    tp_reporter reporter = {relay_from_renderer, self};
    used->renderer = session_new_renderer(self->session, &current, reporter, error);
    return used->renderer != nullptr;
}

const tp_frame *stage_draw(stage *self, size_t view_index, tp_error *error) {
    easel *used = &self->easels[view_index];
    if (used->renderer && used->frame_tic == self->tic)
        return &used->frame;
    if (!prepare_easel(self, used, &self->views[view_index], error) ||
        !tp_renderer_draw(used->renderer, self->game, &used->frame, error))
        return nullptr;
    used->frame_tic = self->tic;
    self->sequential |= used->frame.sequential;
    return &used->frame;
}

/* Content never changes, so the game is played again to this tic with the late file in it. */
static bool add_late_file(stage *self, tp_error *error) {
    const session *loaded = self->session;
    uint64_t before[TP_PART_COUNT], after[TP_PART_COUNT];
    if (!tp_game_hash(self->game, TP_FIELDS_GOLDEN, before, error))
        return false;
    tp_game_destroy(self->game);
    self->has_late_file = true;
    bool muted = self->muted;
    self->muted = true;
    self->game = session_new_game(loaded, loaded->late_content, (tp_reporter){relay, self}, error);
    bool played = self->game != nullptr;
    for (int32_t tic = 0; played && tic < self->tic; tic++)
        played = session_step(loaded, self->game, tic, error);
    self->muted = muted;
    if (!played || !tp_game_hash(self->game, TP_FIELDS_GOLDEN, after, error))
        return false;
    return memcmp(before, after, sizeof before) == 0 ||
           REFUSE(error, "--late-file %s changes how the first level plays",
                  loaded->options->late_file);
}

bool stage_step(stage *self, tp_error *error) {
    if (!session_step(self->session, self->game, self->tic, error))
        return false;
    self->tic++;
    if (self->session->late_content && !self->has_late_file && tp_game_last_exit(self->game) &&
        !add_late_file(self, error))
        return false;
    /* Only a frame tells whether its renderer is sequential, so the first is always drawn. A muted
     * stage is catching up with another, which found that none is. */
    if (!self->sequential && (self->tic > 1 || self->muted))
        return true;
    for (size_t i = 0; i < self->view_count; i++)
        if ((self->tic == 1 || self->easels[i].frame.sequential) && !stage_draw(self, i, error))
            return false;
    return true;
}

bool stage_play_to(stage *self, int32_t tic, tp_error *error) {
    if (tic > self->session->demo.tic_count)
        return REFUSE(error, "the demo ends at tic %d, before tic %d",
                      self->session->demo.tic_count, tic);
    while (self->tic < tic)
        if (!stage_step(self, error))
            return false;
    return true;
}
