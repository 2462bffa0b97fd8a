/* MAP01, made to be looked at: a hall, a courtyard with a temple, and a crypt behind it. */
#include "scenes/scenes.h"

enum { LIFT_TAG = 1, TEMPLE_FLOOR = 64, CRYPT_FLOOR = -32 };

static const area hall = {-256, 0, 256, 384}, courtyard = {-512, 432, 512, 1328};
static const area crypt = {-256, 1392, 256, 1840};

static void draw_courtyard(plan *map) {
    style outdoors = {0, 256, 224, .ground = "GRASS", .roof = "F_SKY1", .wall = "BRICK"};
    style parapet = {72, 72, 224, .roof = "F_SKY1", .face = "BLOCKS"};
    room(map, parapet, (area){-544, 560, 544, 1360});
    bevelled_room(map, outdoors, courtyard, 128);
    outdoors.ground = "COBBLES";
    int paving = bevelled_room(map, outdoors, (area){-208, 608, 208, 960}, 64);
    extend(map, paving, (area){-64, 432, 64, 608}, 0);
    outdoors.ground = "FWATER1";
    outdoors.floor = -12;
    bevelled_room(map, outdoors, (area){-128, 672, 128, 896}, 48);
    for (int x = -1; x <= 1; x += 2) {
        thing(map, 127, (point){x * 400, 1100}, 0); /* a tree */
        thing(map, 94, (point){x * 168, 1000}, 0);  /* a torch */
    }
    thing(map, THING_ZOMBIEMAN, (point){-190, 860}, NORTH);
    thing(map, THING_SHOTGUNNER, (point){190, 900}, NORTH);
    thing(map, THING_DEMON, (point){-300, 1000}, NORTH);
    thing(map, THING_BARREL, (point){240, 800}, 0);
    thing(map, THING_GREEN_ARMOR, (point){0, 784}, 0);
    thing(map, THING_MEDIKIT, (point){-60, 930}, 0);
}

static void draw_temple(plan *map) {
    style stone = {
        0, 256, 224, .ground = "SLABS", .roof = "F_SKY1", .wall = "SANDY", .face = "STEP"};
    for (stone.floor = 16; stone.floor < TEMPLE_FLOOR; stone.floor += 16)
        room(map, stone, (area){-128, 960 + 2 * stone.floor, 128, 1088});
    stone.face = "SANDY";
    room(map, stone, (area){-256, 1088, 256, 1328});
    stone.ceiling = 208;
    stone.light = 176;
    stone.roof = "PLANKS";
    room(map, stone, (area){-224, 1136, 224, 1328});
    extend(map, SOLID, (area){-224, 1328, 224, 1360}, 0);
    for (int x = -216; x < 224; x += 128)
        extend(map, SOLID, (area){x, 1144, x + 48, 1192}, 12);
    for (int x = -1; x <= 1; x += 2) {
        line(map, (point){x * 128 - 32, 1328}, (point){x * 128 + 32, 1328},
             (marking){.texture = "SFALL1"});
        ambusher(map, THING_IMP, (point){x * 100, 1112}, SOUTH);
    }
    thing(map, THING_CHAINGUN, (point){0, 1180}, 0);
    thing(map, THING_BULLET_BOX, (point){0, 1230}, 0);
}

static void draw_hall(plan *map) {
    style indoors = {0, 128, 160, .roof = "PLANKS", .wall = "LITBRICK"};
    bevelled_room(map, indoors, hall, 64);
    bevelled_room(map, (style){0, 144, 224, .roof = "LIGHTS", .wall = "STEP"},
                  (area){-64, 128, 64, 256}, 32);
    room(map, (style){16, 88, 208, .special = 8, .wall = "ODD"}, (area){256, 128, 304, 256});
    style window = {32, 99, 192, .ground = "SLABS", .wall = "SANDY"};
    room(map, window, (area){-176, 384, -80, 432});
    room(map, window, (area){80, 384, 176, 432});
    line(map, (point){-176, 408}, (point){-80, 408},
         (marking){.flags = TP_LINE_BLOCKING, .screen = "FENCE"});
    room(map, (style){0, 96, 176, .ground = "DECK", .wall = "LAMP"}, (area){-32, 384, 32, 432});
    door(map, (area){-32, 400, 32, 416}, 0, (marking){.special = 1});
    for (int player = 1; player <= TP_MAX_PLAYERS; player++)
        start(map, player, (point){(player % 2 ? -64 : 64) * (player / 2), 48}, NORTH);
    thing(map, THING_SHOTGUN, (point){0, 192}, 0);
    thing(map, THING_SHELL_BOX, (point){0, 280}, 0);
    thing(map, THING_SOULSPHERE, (point){280, 192}, 0);
    thing(map, 82, (point){-200, 300}, 0); /* a lamp */
}

static void draw_crypt(plan *map) {
    style vault = {CRYPT_FLOOR, 160, 144, .ground = "COBBLES", .wall = "BLOCKS"};
    bevelled_room(map, vault, crypt, 96);
    room(map,
         (style){TEMPLE_FLOOR, 160, 192, .tag = LIFT_TAG, .ground = "DECK", .wall = "STEEL",
                 .face = "LIFT"},
         (area){-48, 1328, 48, 1392});
    line(map, (point){-48, 1328}, (point){48, 1328}, (marking){88, LIFT_TAG, .texture = "SANDY"});
    line(map, (point){48, 1392}, (point){-48, 1392}, (marking){.special = 62, LIFT_TAG});
    for (int x = -192; x <= 64; x += 256)
        bevelled_room(map,
                      (style){CRYPT_FLOOR - 16, 176, 192, 7, .ground = "NUKAGE1", .wall = "CLIFF"},
                      (area){x, 1520, x + 128, 1712}, 32);
    room(map, (style){CRYPT_FLOOR, 64, 240, 17, .roof = "LIGHTS", .wall = "COLLAGE"},
         (area){-96, 1840, 96, 1904});
    line(map, (point){-32, 1904}, (point){32, 1904},
         (marking){11, .flags = TP_LINE_LOWER_UNPEGGED, .texture = "SW1EXIT"});
    ambusher(map, THING_SPECTRE, (point){0, 1800}, SOUTH);
    ambusher(map, THING_CACODEMON, (point){-130, 1760}, EAST);
    thing(map, 93, (point){130, 1770}, 0); /* a torch */
    thing(map, THING_BLUE_CARD, (point){0, 1620}, 0);
}

static void draw_showcase(plan *map) {
    draw_courtyard(map);
    draw_temple(map);
    draw_hall(map);
    draw_crypt(map);
}

static void fight_to_the_exit(pilot *self) {
    self->turn_limit = 8;
    idle(self, 20);
    pass(self, (point){0, 192});
    go(self, (point){250, 192});
    pass(self, (point){0, 280});
    go(self, (point){0, 360});
    use(self, NORTH);
    idle(self, 30);
    go(self, (point){0, 624});
    fire(self, 4);
    idle(self, 40);
    fight(self, courtyard);
    pass(self, (point){0, 784});
    pass(self, (point){-50, 930});
    pass(self, (point){0, 1180});
    go(self, (point){0, 1360});
    idle(self, 20);
    go(self, (point){0, 1440});
    fight(self, crypt);
    go(self, (point){0, 1860});
    use(self, NORTH);
    idle(self, 250);
    EXPECT(self, self->now.phase == TP_PHASE_INTERMISSION);
    EXPECT(self, self->now.level.scores[0].kills == self->now.level.kills);
}

static const map_def maps[] = {{IN_MAIN_GAME, 1, draw_showcase}, {}};
static const demo_def demos[] = {{"showcase", fight_to_the_exit, .map = 1}, {}};
const scene showcase_scene = {maps, demos};
