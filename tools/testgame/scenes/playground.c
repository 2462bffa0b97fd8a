/* One crowded, uneven map, played at random under every mode and version. */
#include "scenes/scenes.h"

enum { LIFT = 1, CRUSHER, PAD, EMPTY_PAD };

static void draw_ground(plan *map) {
    style yard = {0, 256, 208, .ground = "GRASS", .roof = "F_SKY1", .wall = "CLIFF"};
    room(map, (style){64, 96, .roof = "F_SKY1"}, (area){-512, 768, 512, 800});
    bevelled_room(map, yard, (area){-768, -768, 768, 768}, 256);
    yard.ground = "COBBLES";
    for (int tier = 1; tier <= 3; tier++) {
        yard.floor = tier == 3 ? 72 : 16 * tier;
        bevelled_room(map, yard,
                      (area){-256 + 56 * tier, 160 + 56 * tier, 256 - 56 * tier, 672 - 56 * tier},
                      32);
    }
    bevelled_room(map, (style){-24, 256, .special = 7, .ground = "NUKAGE1", .roof = "F_SKY1"},
                  (area){320, -256, 576, 0}, 64);
    room(map, (style){-96, 256, .ground = "FWATER1", .roof = "F_SKY1"},
         (area){-768, -128, -672, 128});
    room(map, (style){0, 64, 128, 1, .face = "BRICK"}, (area){-512, 192, -320, 384});
    extend(map, SOLID, (area){-320, -320, -192, -192}, 64);
    extend(map, SOLID, (area){384, 256, 448, 448}, 0);
    extend(map, SOLID, (area){128, -448, 256, -320}, 32);
    line(map, (point){-608, -400}, (point){-448, -480},
         (marking){.flags = TP_LINE_BLOCKING, .screen = "GRATE"});
}

static void draw_machines(plan *map) {
    room(map, (style){56, 256, .tag = LIFT, .roof = "F_SKY1", .face = "LIFT"},
         (area){-64, -384, 64, -256});
    line(map, (point){128, -192}, (point){-128, -192}, (marking){88, LIFT});
    room(map, (style){0, 112, .tag = CRUSHER, .face = "STEEL"}, (area){192, 32, 320, 160});
    line(map, (point){160, -64}, (point){160, 128}, (marking){77, CRUSHER});
    room(map, (style){8, 256, .tag = PAD, .ground = "LIGHTS", .roof = "F_SKY1"},
         (area){-448, -64, -384, 0});
    thing(map, THING_TELEPORT_EXIT, (point){-416, -32}, EAST);
    line(map, (point){640, 448}, (point){512, 64}, (marking){97, PAD});
    line(map, (point){-96, 96}, (point){96, 96}, (marking){39, EMPTY_PAD});
    line(map, (point){768, 256}, (point){768, -256}, (marking){48, .texture = "ODD"});
    line(map, (point){768, 512}, (point){768, 256}, (marking){46, CRUSHER, .texture = "SW1METAL"});
    /* A vault behind four doors: plain, secret, locked and fast. */
    static const marking doors[] = {{1}, {1, .flags = TP_LINE_SECRET}, {32}, {117}};
    for (int i = 0; i < 4; i++)
        door(map, (area){-448 + 256 * i, -784, -320 + 256 * i, -768}, 0, doors[i]);
    room(map, (style){0, ROOM_HEIGHT, 144, 9}, (area){-512, -896, 512, -784});
    room(map, PLAIN_ROOM, (area){-512, -1024, 512, -896});
    room(map, PLAIN_ROOM, (area){-512, -1152, 512, -1024});
    for (int y = -896; y >= -1024; y -= 128)
        line(map, (point){-512, y}, (point){512, y}, (marking){.flags = TP_LINE_BLOCKS_SOUND});
}

static void draw_playground(plan *map) {
    static const thing_type crowd[] = {
        THING_ZOMBIEMAN,      THING_IMP,         THING_SHOTGUNNER,
        THING_DEMON,          THING_CACODEMON,   THING_BARREL,
        THING_LOST_SOUL,      THING_REVENANT,    THING_CHAINGUNNER,
        THING_PAIN_ELEMENTAL, THING_HELL_KNIGHT, THING_ARCH_VILE,
    };
    draw_ground(map);
    draw_machines(map);
    for (int i = 0; i < (int)COUNT_OF(crowd); i++) {
        int number = original_things[crowd[i]].editor_number;
        place(map, number, (point){-460 + 84 * i, -620}, 45 * i, i > 8 ? ON_HARD : ALWAYS);
        place(map, number, (point){-460 + 84 * i, 700}, SOUTH,
              i % 3 ? ON_MEDIUM | ON_HARD | DEAF : ALWAYS | NETWORK_ONLY);
    }
    for (int i = 0; i < 6; i++)
        thing(map, i % 2 ? THING_IMP : THING_DEMON, (point){-384 + 150 * i, -840 - 128 * (i % 3)},
              NORTH);
    for (int type = THING_GREEN_ARMOR; type <= THING_SUPER_SHOTGUN; type++)
        if (type != THING_INVULNERABILITY)
            thing(map, type, (point){type % 7 * 48 - 160, type / 7 * 48 - 440}, 0);
    for (int i = 0; i < TP_MAX_PLAYERS; i++) {
        start(map, i + 1, (point){i * 64 - 112, 160}, SOUTH);
        place(map, DEATHMATCH_START, (point){i % 2 * 240 - 130, i / 2 * 280 - 160}, 45 * i, ALWAYS);
    }
}

static void roam(pilot *self) {
    wander(self, 1200);
}

static void roam_briefly(pilot *self) {
    wander(self, 400);
}

static void die_and_restart(pilot *self) {
    for (int life = 0; life < 2; life++) {
        while (self->now.players[0].health > 0)
            run(self, SOUTH, 1);
        idle(self, 90);
        step(self, (tp_command){.buttons = TP_BUTTON_USE});
        idle(self, 2);
        EXPECT(self, self->now.level.tics < 4);
    }
}

static void pause_and_save(pilot *self) {
    enum { PAUSE = TP_BUTTON_SPECIAL | 1, SAVE = TP_BUTTON_SPECIAL | 2 };
    wander(self, 60);
    step(self, (tp_command){.buttons = PAUSE});
    int frozen = self->now.level.tics;
    wander(self, 30);
    EXPECT(self, self->now.level.tics == frozen);
    step(self, (tp_command){.buttons = PAUSE});
    wander(self, 30);
    step(self, (tp_command){.forward = 25, .buttons = SAVE});
    wander(self, 30);
    EXPECT(self, self->now.level.tics > frozen);
}

enum { MAP = 17 };

static const map_def maps[] = {{IN_MAIN_GAME, MAP, draw_playground}, {}};
static const demo_def demos[] = {
    {"roam-easy", roam, MAP, .skill = 1},
    {"roam-nightmare", roam, MAP, .skill = 5, .patch = STURDY},
    {"roam-fast", roam, MAP, .skill = 3, .fast = true, .patch = STURDY},
    {"roam-respawn", roam, MAP, .respawn = true, .patch = STURDY},
    {"roam-long-tics", roam_briefly, MAP, .long_tics = true},
    {"roam-solo-net", roam, MAP, .solo_net = true},
    {"roam-co-op-3", roam, MAP, .players = 3, .viewer = 2},
    {"roam-co-op-4", roam, MAP, .players = 4, .patch = STURDY},
    {"roam-deathmatch", roam, MAP, .players = 4, .viewer = 1, .deathmatch = 1, .no_monsters = true},
    {"roam-deathmatch-2", roam, MAP, .players = 4, .viewer = 3, .deathmatch = 2},
    {"roam-patched", roam, MAP, .players = 2, .patch = OVERHAUL},
    {"roam-1.2", roam, MAP, .players = 2, .version = TP_VERSION_1_2, .patch = STURDY},
    {"roam-1.666", roam_briefly, MAP, .version = TP_VERSION_1_666},
    {"roam-1.7", roam_briefly, MAP, .version = TP_VERSION_1_7},
    {"roam-1.8", roam_briefly, MAP, .version = TP_VERSION_1_8},
    {"roam-final", roam, MAP, .version = TP_VERSION_FINAL, .patch = STURDY},
    {"death", die_and_restart, MAP, .patch = FRAIL},
    {"pause-and-save", pause_and_save, MAP},
    {},
};
const scene playground_scene = {maps, demos};
