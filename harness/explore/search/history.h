/* The tree of all play that is worth going back to. A moment is its parent and the commands since;
 * some also keep a snapshot, which only saves time. */
#ifndef EXPLORE_HISTORY_H
#define EXPLORE_HISTORY_H

#include "explore/route/route.h"
#include "play/recording.h"

typedef struct moment {
    int32_t parent;
    int32_t tic;
    size_t first_command;
    aim deed; /* what was achieved here, if anything */
    void *snapshot;
    size_t snapshot_size;
} moment;

/* Moment 0 is the root, and always has a snapshot. */
typedef struct history {
    moment *moments;
    size_t moment_count;
    recording commands;
    int32_t *snapshotted; /* oldest first */
    size_t snapshotted_count, forgotten_count;
    size_t snapshot_bytes;
} history;

/* The game is at the end of `lead_in`. */
history history_create(const tp_game *game, const recording *lead_in);
void history_free(history *self);

int32_t history_add(history *self, int32_t parent, const tp_command *commands, int32_t count,
                    aim deed);

/* Takes the snapshot over, and forgets old ones when they use too much memory. */
void history_keep_snapshot(history *self, int32_t at, void *snapshot, size_t size);

/* Brings the game to a moment. Adds the tics that this played to *tics. */
bool history_return(const history *self, int32_t to, tp_game *game, int32_t *tics, tp_error *error);

/* Every command from tic 0. */
recording history_recall(const history *self, int32_t at);

#endif
