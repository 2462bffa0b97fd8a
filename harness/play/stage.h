/* One thread's own game and renderers, over a session's shared content. */
#ifndef HARNESS_STAGE_H
#define HARNESS_STAGE_H

#include "play/session.h"

typedef struct easel {
    tp_renderer *renderer;
    size_t switches_done;
    tp_frame frame;
    int32_t frame_tic;
} easel;

typedef struct stage {
    const session *session;
    const view *views;
    size_t view_count;
    tp_reporter reporter; /* hears the game and the renderers, unless muted */
    bool muted;

    tp_game *game;
    int32_t tic;
    bool has_late_file;
    easel easels[MAX_VIEWS];
    bool sequential; /* some renderer has asked for every tic */
} stage;

/* Set the first four members, and then do not move it. Close it even after a failure. */
bool stage_open(stage *self, tp_error *error);
void stage_close(stage *self);

/* Plays the next tic, and draws it for each renderer that needs them all. */
bool stage_step(stage *self, tp_error *error);
bool stage_play_to(stage *self, int32_t tic, tp_error *error);

/* The current tic's frame, which lasts until the next step. nullptr after an error. */
const tp_frame *stage_draw(stage *self, size_t view_index, tp_error *error);

#endif
