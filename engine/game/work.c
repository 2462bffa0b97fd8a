#include "game/work.h"

#include <string.h>

bool attempt_work(tp_game *game, game_work *work, const void *input, tp_error *error) {
    game->sim.error = error;
    game->sim.frames_entered = game->sim.frame_depth = game->sim.acting = 0;
    memset(game->sim.peaks, 0, sizeof game->sim.peaks);
    game->failed = true;
    if (setjmp(game->sim.escape))
        return false;
    work(game, input);
    game->failed = false;
    return true;
}

bool check_usable(const tp_game *game, tp_error *error) {
    return !game->failed ||
           REFUSE(error, "the game has failed, and can only be restored or destroyed");
}
