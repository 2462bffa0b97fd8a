#include "sim/usage.h"

#include "game/game.h"

#include <string.h>

void tp_game_get_usage(const tp_game *game, tp_usage usage[TP_TABLE_COUNT]) {
    memset(usage, 0, TP_TABLE_COUNT * sizeof *usage);
    if (game->flow.phase != TP_PHASE_LEVEL)
        return;
    const sim *s = &game->sim;
    const int32_t held[TP_TABLE_COUNT] = {
        [TP_TABLE_LIFTS] = s->world->lift_count,
        [TP_TABLE_CEILINGS] = s->world->ceiling_count,
        [TP_TABLE_BUTTONS] = count_pressed_buttons(s),
        [TP_TABLE_SCROLLERS] = s->lists.scroller_count,
        [TP_TABLE_SAVEGAME] = measure_savegame(s),
    };
    const thing *viewer = body_of(s, viewer_of(game));
    for (tp_table table = 0; table < TP_TABLE_COUNT; table++) {
        tp_usage peak = s->peaks[table];
        bool added = peak.count > 0 && peak.count >= held[table];
        usage[table] = added ? peak : (tp_usage){held[table], viewer->x, viewer->y};
    }
}
