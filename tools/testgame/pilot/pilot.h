/* Records a demo by playing it in the engine. A script says where to go and what must then be true,
 * so a demo that misses what it is for cannot be built. */
#ifndef TESTGAME_PILOT_H
#define TESTGAME_PILOT_H

#include "base/fixed.h"
#include "maps/plan.h"
#include "ticproof/demo.h"

#include <stdio.h>

#define MAIN_IWAD "testgame.wad"
#define SHAREWARE_IWAD "shareware.wad"
#define REGISTERED_IWAD "registered.wad"
#define RETAIL_IWAD "retail.wad"
#define QUIRKS_PWAD "quirks.wad"

typedef struct pilot pilot;

/* What is left out is one player on skill 4, in episode 1 of MAIN_IWAD. */
typedef struct demo_def {
    const char *name;
    void (*script)(pilot *self);
    int map, episode, skill, players, viewer, deathmatch;
    bool respawn, fast, no_monsters, solo_net, long_tics;
    tp_version version;
    const char *iwad, *pwad, *patch;
} demo_def;

struct pilot {
    const demo_def *def;
    tp_game *game;
    tp_game_status now, before;        /* the latter is one tic old */
    int player;                        /* whom the script is steering, from 0 */
    tp_command others[TP_MAX_PLAYERS]; /* what the rest do meanwhile */
    int turn_limit;                    /* in degrees a tic */
    uint64_t seed;
    tp_demo kind;
    FILE *demo;
    buffer findings;
};

/* `folder` holds the WADs and patches. */
buffer record_demo(const demo_def *def, const char *folder);

void step(pilot *self, tp_command command);

/* Moving: steering.c */

void hold(pilot *self, tp_command command, int tics);
void idle(pilot *self, int tics);
void face(pilot *self, int degrees);
void aim(pilot *self, point at);
void go(pilot *self, point to);   /* in a straight line, and stops there */
void pass(pilot *self, point by); /* the same without stopping */
void run(pilot *self, int degrees, int tics);
void use(pilot *self, int degrees);
void fire(pilot *self, int tics);
void draw_weapon(pilot *self, weapon_kind weapon);
void fight(pilot *self, area box);  /* until nothing in it is left to kill */
void wander(pilot *self, int tics); /* every player, at random */
void hurry(pilot *self);            /* presses on through the screens until the phase changes */

/* Looking: senses.c. Records and fields are those of `ticproof trace --dump`. */

int32_t field(pilot *self, const char *record, int index, const char *name);
int32_t own(pilot *self, const char *name); /* of the player being steered */
int floor_of(pilot *self, int sector);      /* in whole units, as is the next */
int ceiling_of(pilot *self, int sector);
point position(const pilot *self);
int count_things(pilot *self, thing_type type);
int32_t newest(pilot *self, thing_type type, const char *name); /* a field of such a thing */
bool nearest_prey(pilot *self, area box, point *at);
bool found(const pilot *self, const char *kind); /* whether the engine has made such a finding */

#define EXPECT(self, condition) expect(self, condition, #condition, __FILE__, __LINE__)
void expect(const pilot *self, bool holds, const char *claim, const char *file, int line_number);

#endif
