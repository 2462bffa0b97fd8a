/* What a line or a boss's death can set off. */
#ifndef SIM_SPECIALS_EFFECT_H
#define SIM_SPECIALS_EFFECT_H

#include "sim/sim.h"

typedef enum effect_kind {
    EFFECT_NONE,
    EFFECT_DOOR,
    EFFECT_FLOOR,
    EFFECT_STAIRS,
    EFFECT_DONUT,
    EFFECT_LIFT,
    EFFECT_STOP_LIFTS,
    EFFECT_CEILING,
    EFFECT_STOP_CEILINGS,
    EFFECT_LIGHT,
    EFFECT_TELEPORT,
    EFFECT_EXIT,
    EFFECT_SECRET_EXIT,
} effect_kind;

enum door_mode {
    DOOR_CYCLE, /* open, wait, close */
    DOOR_OPEN,
    DOOR_CLOSE,
    DOOR_CLOSE_FOR_A_WHILE,
    DOOR_CYCLE_LATER,
};

enum floor_mode {
    FLOOR_TO_HIGHEST, /* these three go down */
    FLOOR_TO_LOWEST,
    FLOOR_TO_LOWEST_AND_CHANGE,
    FLOOR_TO_CEILING,
    FLOOR_CRUSH,
    FLOOR_TO_NEXT,
    FLOOR_BY_AMOUNT,
    FLOOR_BY_AMOUNT_AND_CHANGE,
    FLOOR_BY_TEXTURE,
    FLOOR_DONUT_RING,
    FLOOR_STEP,
};

enum lift_mode { LIFT_CYCLE, LIFT_PERPETUAL, LIFT_TO_NEXT_AND_CHANGE, LIFT_BY_AMOUNT_AND_CHANGE };

enum ceiling_mode {
    CEILING_TO_FLOOR,
    CEILING_NEAR_FLOOR,
    CEILING_CRUSHER,
    CEILING_FAST_CRUSHER,
    CEILING_TO_HIGHEST
};

enum light_mode { LIGHT_TO_AMOUNT, LIGHT_TO_BRIGHTEST, LIGHT_TO_DARKEST, LIGHT_STROBE };

typedef struct effect {
    effect_kind kind;
    int32_t mode;
    int32_t amount; /* units of height, or a light level */
    bool fast;
} effect;

typedef struct cause {
    int32_t tag;
    int32_t line; /* TP_NONE for a boss, whose effects never ask for it */
    thing *activator;
} cause;

/* Returns whether it took: a switch that moved nothing stays as it is. */
bool apply_effect(sim *s, effect what, cause why);

#endif
