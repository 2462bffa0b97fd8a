/* A map is painted: each room covers whatever lay under it, and lines appear where two differ.
 * Coordinates are map units; x grows to the east and y to the north. */
#ifndef TESTGAME_PLAN_H
#define TESTGAME_PLAN_H

#include "archive.h"
#include "content/definitions.h"
#include "ticproof/scene.h"

enum direction { EAST = 0, NORTH = 90, WEST = 180, SOUTH = 270 };

enum thing_option {
    ON_EASY = 1,
    ON_MEDIUM = 2,
    ON_HARD = 4,
    ALWAYS = 7,
    DEAF = 8,
    NETWORK_ONLY = 16,
};

enum { SOLID = TP_NONE, MAX_CORNERS = 8, MAX_RECORDS = 4096 };

typedef struct point {
    int x, y;
} point;

typedef struct area {
    int west, south, east, north;
} area;

/* A sector. A name or a light level that is left out gets a default. */
typedef struct style {
    int floor, ceiling, light, special, tag;
    const char *ground, *roof;
    const char *wall; /* as seen from inside */
    const char *face; /* of its step and lintel, as seen from outside; else the neighbour's wall */
} style;

/* What a line has besides its ends. */
typedef struct marking {
    int special, tag, flags;
    const char *texture; /* replaces the front's textures; between two rooms, those of its steps */
    const char *screen;  /* hangs in the opening, on both sides */
} marking;

typedef struct plan {
    int sector_count, shape_count, stroke_count;
    style sectors[MAX_RECORDS];
    struct shape {
        int sector, count;
        point corners[MAX_CORNERS];
    } shapes[MAX_RECORDS];
    struct stroke {
        point start, end;
        marking mark;
    } strokes[MAX_RECORDS];
    buffer things;
    /* If set, alters the finished lumps, to make a map that no editor would. */
    void (*tamper)(archive *wad);
} plan;

/* Each of these returns its sector. They count from 0 in the order made. */
int room(plan *self, style look, area box);
int bevelled_room(plan *self, style look, area box, int bevel);

/* Paints more of a sector, or SOLID rock. */
void extend(plan *self, int sector, area box, int bevel);

/* Marks a line, on a room's edge or in the open. Its front is on the right. These lines count from
 * 0 in the order made, provided that no corner and no other line divides them. */
void line(plan *self, point start, point end, marking mark);

/* A closed door that opens from both of its long sides. */
int door(plan *self, area box, int floor, marking mark);

void place(plan *self, int editor_number, point at, int degrees, int options);
void thing(plan *self, thing_type type, point at, int degrees);
void ambusher(plan *self, thing_type type, point at, int degrees);
void start(plan *self, int player, point at, int degrees); /* players count from 1 */

/* Adds the map that `draw` plans, with its nodes. */
void add_map(archive *wad, const char *name, void (*draw)(plan *));

#endif
