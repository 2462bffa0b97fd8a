/* Every pickup, decoration and weapon. */
#include "scenes/scenes.h"

enum {
    PICKUPS = THING_SUPER_SHOTGUN - THING_GREEN_ARMOR + 1,
    SPACING = 48,
    AISLE_END = (PICKUPS + 1) * SPACING,
    HEAP = 130, /* more than the list of items to respawn holds */
};

/* The second aisle has ten of each, so that the player meets them with nothing left to gain. */
static void draw_museum(plan *map) {
    room(map, PLAIN_ROOM, (area){-128, -128, AISLE_END + 128, 320});
    for (int i = 0; i < PICKUPS; i++)
        for (int copy = 0; copy <= 10; copy++)
            if (copy < 3 || i + THING_GREEN_ARMOR >= THING_CLIP)
                thing(map, THING_GREEN_ARMOR + i, (point){(i + 1) * SPACING, copy ? -96 : 0}, 0);
    for (int type = THING_SUPER_SHOTGUN + 1; type < THING_TYPE_COUNT; type++)
        thing(map, type, (point){(type - THING_SUPER_SHOTGUN) * 32, 128 + type % 2 * 96}, SOUTH);
    for (int i = 0; i < HEAP; i++)
        thing(map, THING_HEALTH_BONUS + i % 2, (point){AISLE_END + 64, -96 + i}, 0);
    for (int i = 0; i < TP_MAX_PLAYERS; i++) {
        start(map, i + 1, (point){-64, 64 * i}, EAST);
        place(map, DEATHMATCH_START, (point){-64, 40 * i - 64}, EAST, ALWAYS);
    }
}

static void take_everything(pilot *self) {
    go(self, (point){0, 0});
    go(self, (point){AISLE_END + 64, 0});
    EXPECT(self, own(self, "weapons") == (1 << WEAPON_KINDS) - 1 && own(self, "backpack"));
    go(self, (point){AISLE_END + 64, -96});
    go(self, (point){0, -96});
}

static void outlast_the_powers(pilot *self) {
    take_everything(self);
    aim(self, (point){400, 200});
    while (own(self, "goggles"))
        idle(self, 1);
}

static void see_items_return(pilot *self) {
    take_everything(self);
    while (!count_things(self, THING_ITEM_FOG))
        idle(self, 1);
    idle(self, 300);
}

/* The easy skills lack the plasma rifle and the chainsaw, which changes what the player falls back
 * on when a weapon runs dry. */
static void draw_range(plan *map) {
    room(map, (style){0, 192, 144, .roof = "F_SKY1"}, (area){-128, -256, 768, 256});
    room(map, (style){0, 16, .roof = "F_SKY1"}, (area){768, 0, 800, 256});
    for (thing_type weapon = THING_BFG; weapon <= THING_SUPER_SHOTGUN; weapon++) {
        bool rare = weapon == THING_PLASMA_RIFLE || weapon == THING_CHAINSAW;
        place(map, original_things[weapon].editor_number, (point){64, 0}, 0,
              rare ? ON_HARD : ALWAYS);
    }
    thing(map, THING_SHELLS, (point){64, 0}, 0);
    thing(map, THING_CELL, (point){64, 0}, 0);
    for (int i = 0; i < 5; i++)
        thing(map, THING_BARREL, (point){500 + 40 * i, -100}, 0);
    start(map, 1, (point){0, 0}, EAST);
}

static void run_dry(pilot *self) {
    go(self, (point){64, 0});
    draw_weapon(self, WEAPON_SHOTGUN);
    aim(self, (point){500, -100});
    fire(self, 10);
    draw_weapon(self, self->def->skill ? WEAPON_ROCKET_LAUNCHER : WEAPON_BFG);
    for (int tic = 0; own(self, "ready") != WEAPON_FIST && own(self, "ready") != WEAPON_CHAINSAW;
         tic++)
        step(self, (tp_command){.turn = tic % 64 < 32 ? 256 : -256,
                                .buttons = tic % 64 ? TP_BUTTON_ATTACK : 0});
    fire(self, 60);
    EXPECT(self, own(self, "bullets") == 0 && own(self, "shells") == 0);
    if (!own(self, "rockets"))
        return;
    draw_weapon(self, WEAPON_ROCKET_LAUNCHER);
    aim(self, (point){768, 128}); /* into the sky */
    fire(self, 120);
}

static const map_def maps[] = {{IN_MAIN_GAME, 10, draw_museum}, {IN_MAIN_GAME, 13, draw_range}, {}};
static const demo_def demos[] = {
    {"items", outlast_the_powers, .map = 10},
    {"items-easy", take_everything, .map = 10, .skill = 1},
    {"items-co-op", take_everything, .map = 10, .players = 2},
    {"items-deathmatch", take_everything, .map = 10, .deathmatch = 1, .solo_net = true},
    {"items-respawning", see_items_return, .map = 10, .deathmatch = 2, .solo_net = true},
    {"items-1.2", take_everything, .map = 10, .version = TP_VERSION_1_2},
    {"items-patched", take_everything, .map = 10, .patch = OVERHAUL},
    {"weapons", run_dry, .map = 13},
    {"weapons-few", run_dry, .map = 13, .skill = 2},
    {},
};
const scene items_scene = {maps, demos};
