#include "explore/search/history.h"

enum { SNAPSHOT_MEMORY = 256 << 20 };

history history_create(const tp_game *game, const recording *lead_in) {
    history self = {};
    moment root = {.parent = TP_NONE, .tic = (int32_t)lead_in->count};
    root.snapshot = take_snapshot(game, &root.snapshot_size);
    APPEND(self.moments, self.moment_count, root);
    recording_add(&self.commands, lead_in->commands, lead_in->count);
    return self;
}

void history_free(history *self) {
    for (size_t i = 0; i < self->moment_count; i++)
        free(self->moments[i].snapshot);
    free(self->moments);
    free(self->commands.commands);
    free(self->snapshotted);
}

int32_t history_add(history *self, int32_t parent, const tp_command *commands, int32_t count,
                    aim deed) {
    moment added = {parent, self->moments[parent].tic + count, self->commands.count, .deed = deed};
    APPEND(self->moments, self->moment_count, added);
    recording_add(&self->commands, commands, count);
    return (int32_t)self->moment_count - 1;
}

void history_keep_snapshot(history *self, int32_t at, void *snapshot, size_t size) {
    if (self->moments[at].snapshot) {
        free(snapshot);
        return;
    }
    self->moments[at].snapshot = snapshot;
    self->moments[at].snapshot_size = size;
    self->snapshot_bytes += size;
    APPEND(self->snapshotted, self->snapshotted_count, at);
    while (self->snapshot_bytes > SNAPSHOT_MEMORY) {
        moment *oldest = &self->moments[self->snapshotted[self->forgotten_count++]];
        self->snapshot_bytes -= oldest->snapshot_size;
        free(oldest->snapshot);
        oldest->snapshot = nullptr;
    }
}

/* The commands that lead from an ancestor, or from tic 0 for TP_NONE. */
static recording commands_since(const history *self, int32_t ancestor, int32_t at) {
    int32_t first_tic = ancestor == TP_NONE ? 0 : self->moments[ancestor].tic;
    recording found = {};
    for (int32_t tic = first_tic; tic < self->moments[at].tic; tic++)
        APPEND(found.commands, found.count, (tp_command){});
    for (; found.count > 0 && at != ancestor; at = self->moments[at].parent) {
        const moment *step = &self->moments[at];
        int32_t since = step->parent == TP_NONE ? 0 : self->moments[step->parent].tic;
        for (int32_t tic = since; tic < step->tic; tic++)
            found.commands[tic - first_tic] =
                self->commands.commands[step->first_command + (tic - since)];
    }
    return found;
}

bool history_return(const history *self, int32_t to, tp_game *game, int32_t *tics,
                    tp_error *error) {
    int32_t from = to;
    while (!self->moments[from].snapshot)
        from = self->moments[from].parent;
    tp_bytes snapshot = {self->moments[from].snapshot, self->moments[from].snapshot_size};
    recording since = commands_since(self, from, to);
    bool done = tp_game_restore(game, snapshot, error);
    for (size_t i = 0; done && i < since.count; i++)
        done = step_alone(game, since.commands[i], error);
    *tics += (int32_t)since.count;
    free(since.commands);
    return done;
}

recording history_recall(const history *self, int32_t at) {
    return commands_since(self, TP_NONE, at);
}
