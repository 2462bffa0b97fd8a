/* A map for each of the original's bugs that is not an overflow. Each demo expects its effect. */
#include <stdlib.h>

#include "base/angle.h"
#include "scenes/scenes.h"

enum { TAG = 1, OTHER_TAG, DIRECTIONS = 8, CORPSE_LIMIT = 32 };

/* The floor kills, and the starts face all eight ways. */
static void draw_fog(plan *map) {
    room(map, (style){0, ROOM_HEIGHT, .special = 5, .ground = "NUKAGE1"},
         (area){-64, -64, 768, 64});
    for (int i = 0; i < DIRECTIONS; i++)
        place(map, DEATHMATCH_START, (point){96 * i, 0}, 45 * i, ALWAYS);
    start(map, 1, (point){0, 0}, EAST);
}

static void respawn_every_way(pilot *self) {
    const tp_player_status *body = &self->now.players[0];
    for (int seen = 0, lives = 0; seen != (1 << DIRECTIONS) - 1 || lives <= CORPSE_LIMIT + 1;
         lives++) {
        while (body->health > 0)
            idle(self, 1);
        while (body->health <= 0)
            step(self, (tp_command){.buttons = TP_BUTTON_USE});
        bool ahead = newest(self, THING_TELEPORT_FOG, "x") == body->x + 20 * cosine(body->angle) &&
                     newest(self, THING_TELEPORT_FOG, "y") == body->y + 20 * sine(body->angle);
        EXPECT(self, ahead == (body->angle < ANGLE_180));
        seen |= 1 << body->angle / ANGLE_45;
    }
}

static void draw_missing_back(plan *map) {
    draw_passage(map);
    extend(map, SOLID, (area){192, -32, 256, 32}, 0);
    line(map, (point){192, 32}, (point){192, -32}, (marking){.flags = TP_LINE_TWO_SIDED});
    thing(map, THING_IMP, (point){400, 0}, WEST);
}

/* The bullet passes the line that claims two sides, and stops at the pillar's far wall. */
static void shoot_the_missing_back(pilot *self) {
    idle(self, 16);
    fire(self, 8);
    EXPECT(self, count_things(self, THING_PUFF) == 1);
    run(self, EAST, 40);
}

static void draw_low_stairs(plan *map) {
    draw_passage(map);
    room(map, (style){0, 68, .tag = TAG, .ground = "DECK"}, (area){128, 64, 256, 192});
    ambusher(map, THING_BARON, (point){192, 128}, NORTH);
    tripwire(map, 64, (marking){8, TAG});
}

/* The step hurts like a crusher, yet gives way like a floor that is none. */
static void build_stairs_under_a_monster(pilot *self) {
    go(self, (point){80, 0});
    idle(self, 60);
    EXPECT(self, floor_of(self, 1) == 4 && newest(self, THING_BARON, "health") < 1000);
}

/* A guard stands under an open door; an arch-vile waits behind a shut one. */
static void draw_ghost(plan *map) {
    draw_passage(map);
    room(map, (style){0, 96, .tag = TAG}, (area){320, -64, 384, 64});
    room(map, (style){0, 0, .tag = OTHER_TAG}, (area){392, -64, 400, 64});
    room(map, PLAIN_ROOM, (area){400, -64, 1024, 64});
    tripwire(map, 320, (marking){.flags = TP_LINE_BLOCKS_MONSTERS});
    tripwire(map, 64, (marking){110, TAG});
    tripwire(map, 128, (marking){109, TAG});
    tripwire(map, 192, (marking){109, OTHER_TAG});
    thing(map, THING_ZOMBIEMAN, (point){352, 0}, EAST);
    thing(map, THING_ARCH_VILE, (point){480, 0}, WEST);
}

static void raise_a_ghost(pilot *self) {
    fight(self, (area){320, -64, 384, 64});
    idle(self, 30);
    go(self, (point){96, 0});
    idle(self, 20);
    go(self, (point){160, 0});
    go(self, (point){224, 0});
    while (newest(self, THING_ZOMBIEMAN, "health") <= 0)
        idle(self, 1);
    EXPECT(self, newest(self, THING_ZOMBIEMAN, "height") == 0 && found(self, "ghost-monster"));
    fire(self, 70);
}

static void draw_doll(plan *map) {
    start(map, 1, (point){128, 0}, WEST);
    draw_passage(map);
    thing(map, THING_GREEN_ARMOR, (point){168, 0}, 0);
}

/* The player feels the bullets, and gets what the doll is knocked into. */
static void shoot_the_doll(pilot *self) {
    fire(self, 70);
    EXPECT(self, own(self, "health") < 100 && own(self, "armortype") == 1 && position(self).x == 0);
}

static void run_along_the_wall(pilot *self) {
    int best = 0;
    face(self, 30);
    while (position(self).x < 900) {
        int from = position(self).x;
        step(self, (tp_command){.forward = 50, .side = (int8_t)(position(self).x < 100 ? 0 : 24)});
        best = max_int(best, position(self).x - from);
    }
    EXPECT(self, best > 30); /* more than any speed that the game allows */
}

static void draw_crossfire(plan *map) {
    draw_passage(map);
    tripwire(map, 160, (marking){.flags = TP_LINE_BLOCKS_MONSTERS});
    tripwire(map, 240, (marking){.flags = TP_LINE_BLOCKS_MONSTERS});
    thing(map, THING_HELL_KNIGHT, (point){200, 0}, WEST);
    thing(map, THING_IMP, (point){600, 0}, WEST);
}

/* The patch removes the imp as it throws. The knight, hit, attacks the place where it was. */
static void watch_a_feud_with_nobody(pilot *self) {
    while (!count_things(self, THING_BARON_BALL) || newest(self, THING_BARON_BALL, "momx") <= 0)
        idle(self, 1);
    EXPECT(self, count_things(self, THING_IMP) == 0);
    idle(self, 150);
}

/* A lift, a floor and a ceiling, which all start on one step and all have a door's handle. */
static void draw_false_doors(plan *map) {
    static const int starters[] = {88, 91, 73};
    draw_passage(map);
    for (int i = 0; i < 3; i++) {
        int x = 128 + 96 * i;
        room(map, (style){48, 120, .tag = TAG + i}, (area){x - 32, 64, x + 32, 128});
        line(map, (point){x - 32, 64}, (point){x + 32, 64}, (marking){.special = 1});
        tripwire(map, x - 40, (marking){starters[i], TAG + i});
    }
}

static void use_the_false_doors(pilot *self) {
    for (int i = 0; i < 3; i++) {
        pass(self, (point){128 + 96 * i, 32});
        use(self, NORTH);
    }
    use(self, NORTH);
    idle(self, 200);
    EXPECT(self, found(self, "door-on-mover"));
    EXPECT(self, floor_of(self, 1) == 0); /* the lift waits for ever */
}

static const map_def maps[] = {
    {IN_QUIRKS, 12, draw_fog},
    {IN_QUIRKS, 13, draw_missing_back},
    {IN_QUIRKS, 14, draw_low_stairs},
    {IN_QUIRKS, 15, draw_ghost},
    {IN_QUIRKS, 16, draw_doll},
    {IN_QUIRKS, 17, draw_passage},
    {IN_QUIRKS, 18, draw_crossfire},
    {IN_QUIRKS, 19, draw_false_doors},
    {},
};
static const demo_def demos[] = {
    {"quirk-respawn-fog", respawn_every_way, 12, .deathmatch = 1, .solo_net = true,
     .pwad = QUIRKS_PWAD, .patch = FRAIL},
    {"quirk-missing-back-side", shoot_the_missing_back, 13, .pwad = QUIRKS_PWAD},
    {"quirk-stairs-crush", build_stairs_under_a_monster, 14, .pwad = QUIRKS_PWAD},
    {"quirk-ghost", raise_a_ghost, 15, .pwad = QUIRKS_PWAD, .patch = STURDY},
    {"quirk-voodoo-doll", shoot_the_doll, 16, .pwad = QUIRKS_PWAD},
    {"quirk-wall-running", run_along_the_wall, 17, .pwad = QUIRKS_PWAD},
    {"quirk-removed-thing", watch_a_feud_with_nobody, 18, .pwad = QUIRKS_PWAD,
     .patch = "patches/vanishing-imp.deh"},
    {"quirk-door-on-lift", use_the_false_doors, 19, .pwad = QUIRKS_PWAD},
    {},
};
const scene oddities_scene = {maps, demos};
