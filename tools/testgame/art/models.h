/* What each sprite looks like. */
#ifndef TESTGAME_MODELS_H
#define TESTGAME_MODELS_H

#include "art/figure.h"
#include "content/numbers.h"

typedef enum sprite_kind {
    PROP,     /* flickers from frame to frame */
    BURST,    /* grows */
    HELD,     /* the player's weapon */
    CREATURE, /* is posed, and always faces the viewer */
    MIRRORED, /* a creature with five views, three of which serve twice */
    ROUNDED,  /* a creature with eight views */
} sprite_kind;

typedef struct sprite_look {
    sprite_kind kind;
    figure shape;
} sprite_look;

extern const sprite_look sprite_looks[SPRITE_COUNT];

#endif
