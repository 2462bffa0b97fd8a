/* A scene is a few maps and the demos that play them. */
#ifndef TESTGAME_SCENES_H
#define TESTGAME_SCENES_H

#include "pilot/pilot.h"

typedef enum shelf {
    IN_MAIN_GAME, /* the commercial IWAD */
    IN_QUIRKS,    /* a PWAD for it, of maps that break the original's rules */
    IN_EPISODES,  /* every episode of the other IWADs */
} shelf;

typedef struct map_def {
    shelf home;
    int number;
    void (*draw)(plan *map);
} map_def;

/* Both lists end with an empty row. */
typedef struct scene {
    const map_def *maps;
    const demo_def *demos;
} scene;

extern const scene showcase_scene;

#endif
