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

extern const scene showcase_scene, galleries_scene, machinery_scene, items_scene, monsters_scene,
    playground_scene, progress_scene, overflows_scene, oddities_scene, corners_scene;

#define STURDY "patches/sturdy.deh"     /* the player outlasts anything, and has ammo to spare */
#define FRAIL "patches/frail.deh"       /* the player dies of a scratch */
#define OVERHAUL "patches/overhaul.deh" /* something of every kind of section */
#define STORY "patches/story.deh"       /* our own finale texts */

enum { ROOM_HEIGHT = 128 };
#define PLAIN_ROOM ((style){.ceiling = ROOM_HEIGHT})

/* What several scenes use: fixtures.c */

/* A bare passage, 128 wide, that runs east from the player at 0, 0. */
void draw_passage(plan *map);

/* A line across a passage that runs east and west along y = 0. Its front faces west. */
void tripwire(plan *map, int x, marking mark);

/* A switch, 32 wide, in a wall that runs east and west with its room to the north. */
void wall_switch(plan *map, point middle, int special, int tag);

/* Pens are closed rooms in a row, counted from 0. Each has a teleporter to the next in its north
 * wall. The player starts in pen 0 and arrives in the others at `arrival` from their middle. */
void add_pen(plan *map, int pen, int arrival);
point in_pen(int pen, int x, int y);
area pen_area(int pen);
void leave_pen(pilot *self, int pen); /* and waits for the daze to pass */

#endif
