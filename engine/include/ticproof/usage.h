/* How much of the original's fixed tables a game would use. The renderer's tables are counted in
 * the frames of `classic`. */
#ifndef TICPROOF_USAGE_H
#define TICPROOF_USAGE_H

#include "ticproof/game.h"

typedef enum tp_table {
    TP_TABLE_INTERCEPTS, /* the lines and things along one trace */
    TP_TABLE_SPECHITS,   /* the special lines that one move touches */
    TP_TABLE_LIFTS,
    TP_TABLE_CEILINGS,
    TP_TABLE_BUTTONS,
    TP_TABLE_SCROLLERS,
    TP_TABLE_SAVEGAME, /* bytes */
    TP_TABLE_COUNT,
} tp_table;

enum {
    TP_ORIGINAL_INTERCEPTS = 128,
    TP_ORIGINAL_SPECHITS = 8,
    TP_ORIGINAL_LIFTS = 30,
    TP_ORIGINAL_CEILINGS = 30,
    TP_ORIGINAL_BUTTONS = 16,
    TP_ORIGINAL_SCROLLERS = 64,
    TP_ORIGINAL_SAVEGAME = 180224,
};

/* The place is the start of the trace, the end of the move, or the line that added the last entry.
 * Where the tic added none, it is the viewer's. */
typedef struct tp_usage {
    int32_t count;
    tp_fixed x, y;
} tp_usage;

/* The most that each table held during the last step, however far past the original's size. All
 * are 0 outside a level. */
TP_API void tp_game_get_usage(const tp_game *game, tp_usage usage[TP_TABLE_COUNT]);

#endif
