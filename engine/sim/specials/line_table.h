/* What each line special does, and who sets it off how. */
#ifndef SIM_SPECIALS_LINE_TABLE_H
#define SIM_SPECIALS_LINE_TABLE_H

#include "sim/specials/effect.h"

typedef enum trigger {
    BY_NOTHING,
    BY_WALKING,
    BY_SWITCH,
    BY_PUSHING, /* a door that needs no tag */
    BY_SHOOTING,
} trigger;

enum line_rule {
    ONCE = 0,
    REPEATS = 1,
    MONSTERS_TOO = 2,
    MONSTERS_ONLY = 4,
    LOWERS_FLOOR_TOO = 8,
    NEEDS_BLUE = 16 << KEY_BLUE,
    NEEDS_YELLOW = 16 << KEY_YELLOW,
    NEEDS_RED = 16 << KEY_RED,
};

typedef struct line_special {
    trigger trigger;
    int32_t rules;
    effect effect;
} line_special;

/* One that the original does not know is triggered by nothing. */
const line_special *line_special_numbered(int32_t number);

/* The colours of which a key is needed, a bit for each. */
static inline int32_t keys_needed(const line_special *special) {
    return special->rules / NEEDS_BLUE;
}

#endif
