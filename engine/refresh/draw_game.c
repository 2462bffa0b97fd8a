#include "refresh/renderer.h"

bool tp_renderer_draw(tp_renderer *renderer, const tp_game *game, tp_frame *frame,
                      tp_error *error) {
    screen shown;
    game_describe(game, &shown);
    return renderer_paint(renderer, &shown, NULL, frame, error);
}
