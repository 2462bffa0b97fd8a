/* Two long passages with a bay for each line special that moves or lights a tagged sector. */
#include <string.h>

#include "scenes/scenes.h"

enum { BAY_SPACING = 128, BAY_CEILING = 112, LONGEST_WAIT = 1150 };

/* clang-format off */
static const int walked[] = {
    2, 3, 4, 5, 6, 57, 8, 10, 12, 13, 16, 17, 19, 22, 25, 30, 35, 36, 37, 38, 40, 44, 53, 54, 56,
    58, 59, 100, 104, 108, 109, 110, 119, 121, 130, 141, 72, 73, 74, 75, 76, 77, 79, 80, 81, 82, 83,
    84, 86, 87, 89, 88, 90, 91, 92, 93, 94, 95, 96, 98, 105, 106, 107, 120, 128, 129, 0,
};
static const int switched[] = {
    7, 14, 15, 18, 20, 21, 23, 29, 41, 49, 50, 55, 71, 101, 102, 103, 111, 112, 113, 122, 127, 131,
    140, 42, 43, 45, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 114, 115, 116, 123, 132, 138, 139,
    24, 46, 47, 0,
};
/* clang-format on */
static const int shot[] = {24, 46, 47, 0};
static const int stoppers[] = {54, 57, 74, 89, 0}; /* each acts on the bay before its own */
static const int stairs[] = {7, 8, 100, 127, 0};
static const int needing_lower_neighbours[] = {19, 36, 45, 70, 71, 83, 98, 102, 0};

static bool is_in(const int *list, int special) {
    while (*list && *list != special)
        list++;
    return *list;
}

static int bay_x(int bay) {
    return BAY_SPACING * (bay + 1);
}

static int target_bay(const int *specials, int bay) {
    return bay - is_in(stoppers, specials[bay]);
}

/* The passage is sector 0; each bay is a target and one more sector behind it. */
static int target_sector(const int *specials, int bay) {
    return 1 + 2 * target_bay(specials, bay);
}

static void draw_bay(plan *map, int bay, int special) {
    int x = bay_x(bay);
    style target = {32, BAY_CEILING, 144, .tag = bay + 1, .ground = "DECK", .wall = "STEEL"};
    style behind = {64, 144, 112, .ground = "PLANKS", .wall = "BRICK", .face = "STEP"};
    if (is_in(stairs, special))
        behind.ground = target.ground, behind.floor = target.floor;
    if (is_in(needing_lower_neighbours, special))
        behind.floor = 8;
    room(map, target, (area){x - 48, 64, x + 48, 160});
    room(map, behind, (area){x - 48, 160, x + 48, 192});
    line(map, (point){x - 48, 64}, (point){x + 48, 64}, (marking){.flags = TP_LINE_BLOCKING});
    ambusher(map, THING_DEMON, (point){x, 112}, NORTH);
}

static void draw_gallery(plan *map, const int *specials) {
    int count = 0;
    while (specials[count])
        count++;
    room(map, (style){.ceiling = 160}, (area){-64, -64, bay_x(count) + 64, 64});
    for (int bay = 0; bay < count; bay++) {
        int tag = target_bay(specials, bay) + 1;
        if (specials == walked)
            tripwire(map, bay_x(bay), (marking){specials[bay], tag});
        else
            wall_switch(map, (point){bay_x(bay), -64}, specials[bay], tag);
        draw_bay(map, bay, specials[bay]);
    }
    start(map, 1, (point){0, 0}, EAST);
}

static void draw_walked(plan *map) {
    draw_gallery(map, walked);
    thing(map, THING_ROCKET_LAUNCHER, (point){48, 0}, 0);
}

static void draw_switched(plan *map) {
    draw_gallery(map, switched);
}

typedef struct reading {
    int32_t floor, ceiling, light;
} reading;

static reading read_sector(pilot *self, int sector) {
    return (reading){field(self, "sector", sector, "floor"),
                     field(self, "sector", sector, "ceiling"),
                     field(self, "sector", sector, "light")};
}

static bool changes_soon(pilot *self, int sector, reading before) {
    for (int tic = 0; tic < 12; tic++, idle(self, 1)) {
        reading now = read_sector(self, sector);
        if (memcmp(&now, &before, sizeof now) != 0)
            return true;
    }
    return false;
}

static void send_a_rocket(pilot *self) {
    go(self, (point){48, 0});
    draw_weapon(self, WEAPON_ROCKET_LAUNCHER);
    fire(self, 12);
}

/* The rocket must set nothing off. The way back crosses every line again. */
static void cross_every_line(pilot *self) {
    send_a_rocket(self);
    for (int bay = 0; walked[bay]; bay++) {
        int sector = target_sector(walked, bay);
        bool stops = is_in(stoppers, walked[bay]);
        reading before = read_sector(self, sector);
        pass(self, (point){bay_x(bay) + 40, 0});
        EXPECT(self,
               changes_soon(self, sector, stops ? read_sector(self, sector) : before) != stops);
    }
    go(self, (point){0, 0});
    idle(self, self->def->no_monsters ? LONGEST_WAIT : 0);
}

static int walked_ceiling(pilot *self, int special) {
    int bay = 0;
    while (walked[bay] != special)
        bay++;
    return ceiling_of(self, target_sector(walked, bay));
}

/* In version 1.2 a missile opens a monster's door, and fast doors do not exist. */
static void cross_early_lines(pilot *self) {
    send_a_rocket(self);
    idle(self, 30);
    EXPECT(self, walked_ceiling(self, 4) > BAY_CEILING);
    run(self, EAST, 520);
    EXPECT(self,
           walked_ceiling(self, 86) > BAY_CEILING && walked_ceiling(self, 109) == BAY_CEILING);
}

/* The second press finds the switch spent, or its sector busy. */
static void press_every_switch(pilot *self) {
    for (int bay = 0; switched[bay]; bay++) {
        int sector = target_sector(switched, bay);
        reading before = read_sector(self, sector);
        go(self, (point){bay_x(bay), -28});
        use(self, SOUTH);
        if (is_in(shot, switched[bay]))
            fire(self, 6);
        /* A monster that is being crushed holds up the bays beside it too. */
        EXPECT(self, changes_soon(self, sector, before) || !self->def->no_monsters);
        use(self, SOUTH);
    }
    idle(self, 200);
}

static const map_def maps[] = {
    {IN_MAIN_GAME, 2, draw_walked}, {IN_MAIN_GAME, 3, draw_switched}, {}};
static const demo_def demos[] = {
    {"lines-walked", cross_every_line, .map = 2, .no_monsters = true},
    {"lines-walked-obstructed", cross_every_line, .map = 2},
    {"lines-walked-1.2", cross_early_lines, .map = 2, .version = TP_VERSION_1_2},
    {"lines-switched", press_every_switch, .map = 3, .no_monsters = true},
    {"lines-switched-obstructed", press_every_switch, .map = 3},
    {},
};
const scene galleries_scene = {maps, demos};
