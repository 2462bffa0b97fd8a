/* Drawing a game. One thread uses a renderer at a time; drawing never changes the game. */
#ifndef TICPROOF_RENDERER_H
#define TICPROOF_RENDERER_H

#include "ticproof/frame.h"
#include "ticproof/game.h"

typedef struct tp_option {
    const char *name, *value;
} tp_option;

typedef struct tp_renderer_def {
    tp_hunk *hunk;
    const char *module;    /* the path of a shared module */
    int32_t width, height; /* 320x200 by default, and at most 3840x2160 */
    bool view_only;        /* the view at full size, with no status bar */
    const tp_option *options;
    size_t option_count;
    tp_reporter reporter;
} tp_renderer_def;

typedef struct tp_renderer tp_renderer;

TP_API tp_renderer *tp_renderer_create(const tp_renderer_def *def, tp_error *error);
TP_API void tp_renderer_destroy(tp_renderer *renderer);
TP_API bool tp_renderer_draw(tp_renderer *renderer, const tp_game *game, tp_frame *frame,
                             tp_error *error);

/* XXH3-64 of the pixels alone: an indexed frame's palette is not in it. */
TP_API uint64_t tp_frame_hash(const tp_frame *frame);

/* Writes width x height x 3 bytes. */
TP_API void tp_frame_to_rgb(const tp_frame *frame, uint8_t *rgb);

#endif
