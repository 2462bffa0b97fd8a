/* The specials that do not fit in a gallery: doors and locks, sector specials, the donut, and the
 * lines that monsters set off. */
#include "scenes/scenes.h"

enum { SPACING = 128 };

static const struct {
    int special;
    bool locked, remote;
} doors[] = {
    {1},
    {31},
    {117},
    {118},
    {26, true},
    {27, true},
    {28, true},
    {32, true},
    {33, true},
    {34, true},
    {99, true, true},
    {133, true, true},
    {134, true, true},
    {135, true, true},
    {136, true, true},
    {137, true, true},
};
enum { DOOR_COUNT = COUNT_OF(doors), KEYS_X = DOOR_COUNT * SPACING };

/* Door N is sector N. The keys at the far end are cards on easy skills and skulls on the rest. */
static void draw_doors(plan *map) {
    for (int i = 0; i < DOOR_COUNT; i++) {
        int x = i * SPACING;
        door(map, (area){x - 32, -80, x + 32, -64}, 0,
             (marking){doors[i].special, doors[i].remote ? i + 1 : 0});
    }
    for (int i = 0; i < DOOR_COUNT; i++)
        room(map, PLAIN_ROOM, (area){i * SPACING - 32, -144, i * SPACING + 32, -80});
    room(map, PLAIN_ROOM, (area){-64, -64, KEYS_X + 64, 64});
    for (thing_type key = THING_BLUE_CARD; key <= THING_BLUE_SKULL; key++)
        place(map, original_things[key].editor_number, (point){KEYS_X, 0}, 0,
              key < THING_YELLOW_SKULL ? ON_EASY : ON_MEDIUM | ON_HARD);
    start(map, 1, (point){0, 0}, SOUTH);
}

static bool opens(pilot *self, int sector) {
    go(self, (point){sector * SPACING, -32});
    use(self, SOUTH);
    idle(self, 3);
    return ceiling_of(self, sector) > 0;
}

static void try_every_door(pilot *self) {
    for (int i = 0; i < DOOR_COUNT; i++) {
        EXPECT(self, opens(self, i) == !doors[i].locked);
        use(self, SOUTH); /* turns a moving door round */
        use(self, SOUTH);
    }
    go(self, (point){KEYS_X, 0});
    for (int i = DOOR_COUNT - 1; doors[i].locked; i--)
        EXPECT(self, opens(self, i));
    EXPECT(self, opens(self, 0));
    go(self, (point){0, -72});
    idle(self, 260);
    EXPECT(self, ceiling_of(self, 0) >= 56); /* it bounced off the player */
}

static const int floors[] = {0, 1, 2, 3, 8, 12, 13, 17, 9, 4, 5, 7, 16};
enum {
    FLOOR_COUNT = COUNT_OF(floors),
    SUIT_X = FLOOR_COUNT * SPACING,
    CLOSING_DOOR = FLOOR_COUNT + 1,
    OPENING_DOOR,
};

static void draw_floors(plan *map) {
    for (int i = 0; i <= FLOOR_COUNT; i++)
        room(map, (style){0, ROOM_HEIGHT, 128 + 48 * (i % 3), i < FLOOR_COUNT ? floors[i] : 0},
             (area){i * SPACING - 64, -64, i * SPACING + 64, 64});
    room(map, (style){0, 96, .special = 10, .face = "DOOR"}, (area){-32, 64, 32, 96});
    room(map, (style){0, 0, .special = 14, .face = "DOOR"}, (area){-96, -32, -64, 32});
    room(map, (style){0, 96, .special = 11, .ground = "NUKAGE1"}, (area){-64, -192, 32, -64});
    start(map, 1, (point){0, 0}, WEST);
    thing(map, THING_SOULSPHERE, (point){SPACING, 0}, 0);
    thing(map, THING_RADIATION_SUIT, (point){SUIT_X, 0}, 0);
}

static void stand_on_every_floor(pilot *self) {
    for (int i = 0; i <= FLOOR_COUNT; i++) {
        go(self, (point){i * SPACING, 0});
        idle(self, 12);
    }
    EXPECT(self, own(self, "secrets") == 1 && own(self, "health") < 150 && own(self, "radsuit"));
    for (int i = FLOOR_COUNT - 1; i >= 9; i--) {
        go(self, (point){i * SPACING, 0});
        idle(self, 300);
    }
    EXPECT(self, ceiling_of(self, CLOSING_DOOR) == 0);
    go(self, (point){0, 0});
    go(self, (point){0, -128});
    while (self->now.phase == TP_PHASE_LEVEL)
        idle(self, 1);
}

static void wait_five_minutes(pilot *self) {
    idle(self, 5 * 60 * TP_TICS_PER_SECOND - 1);
    EXPECT(self, ceiling_of(self, OPENING_DOOR) == 0);
    idle(self, 300);
    EXPECT(self, field(self, "sector", OPENING_DOOR, "special") == 0);
}

static const int monster_lines[] = {4, 10, 88, 2, 39, 97, 125, 126};
enum {
    MONSTER_LINES = COUNT_OF(monster_lines),
    FIRST_TELEPORT = 4,
    CELL_FLOOR = -16,
    DONUT_TAG = 20
};
enum { DONUT_RING = MONSTER_LINES + 1, DONUT_HOLE };

/* Each demon runs down a lane of its own towards the player and crosses one line. Line N acts on
 * sector N, which is a door, a lift, or where a teleporter leads. */
static void draw_lanes(plan *map) {
    for (int i = 0; i < MONSTER_LINES; i++) {
        area cell = {i * SPACING - 48, 512, i * SPACING + 48, 608};
        room(map, (style){CELL_FLOOR, 96, .tag = i + 1}, cell);
        thing(map, THING_TELEPORT_EXIT, (point){i * SPACING, 560}, SOUTH);
    }
    int hall = room(map, PLAIN_ROOM, (area){-296, -96, MONSTER_LINES * SPACING, 96});
    room(map, (style){-16, ROOM_HEIGHT, .special = 7, .ground = "NUKAGE1"},
         (area){-264, -64, -136, 64});
    room(map, (style){64, ROOM_HEIGHT, .tag = DONUT_TAG}, (area){-232, -32, -168, 32});
    room(map, (style){-48, ROOM_HEIGHT}, (area){-64, 608, MONSTER_LINES * SPACING, 640});
    wall_switch(map, (point){0, -96}, 9, DONUT_TAG);
    for (int i = 0; i < MONSTER_LINES; i++) {
        int x = i * SPACING;
        extend(map, hall, (area){x - 48, 96, x + 48, 448}, 0);
        line(map, (point){x + 48, 256}, (point){x - 48, 256}, (marking){monster_lines[i], i + 1});
        line(map, (point){x + 48, 96}, (point){x - 48, 96},
             (marking){.flags = TP_LINE_BLOCKS_MONSTERS});
        thing(map, THING_DEMON, (point){x, 320}, SOUTH);
    }
    start(map, 1, (point){0, -64}, SOUTH);
}

static void lure_the_monsters(pilot *self) {
    use(self, SOUTH);
    fire(self, 24);
    bool moved[MONSTER_LINES] = {};
    int fogs = 0;
    for (int i = 0; i < MONSTER_LINES; i++) {
        go(self, (point){i * SPACING, -32});
        for (int tic = 0; tic < 40; tic++, idle(self, 1)) {
            for (int sector = 0; sector < FIRST_TELEPORT; sector++)
                moved[sector] |=
                    floor_of(self, sector) != CELL_FLOOR || ceiling_of(self, sector) != 96;
            fogs = max_int(fogs, count_things(self, THING_TELEPORT_FOG));
        }
    }
    EXPECT(self, moved[0] && moved[1] && moved[2] && !moved[3] && fogs >= 2);
    EXPECT(self, floor_of(self, DONUT_RING) == 0 && floor_of(self, DONUT_HOLE) == 0);
}

/* From behind nothing happens; from the front only the monsters' own teleporter fails. */
static void walk_the_teleporters(pilot *self) {
    for (int i = MONSTER_LINES - 1; i > FIRST_TELEPORT + 1; i--) {
        go(self, (point){i * SPACING, 0});
        go(self, (point){i * SPACING, 320});
        go(self, (point){i * SPACING, 0});
    }
    go(self, (point){(FIRST_TELEPORT + 1) * SPACING, 0});
    go(self, (point){(FIRST_TELEPORT + 1) * SPACING, 320});
    face(self, SOUTH);
    while (position(self).y < 500)
        step(self, (tp_command){.forward = 25});
    bool falls = self->def->version == TP_VERSION_FINAL;
    EXPECT(self, self->now.players[0].z == (falls ? 0 : CELL_FLOOR * UNIT));
    idle(self, 30);
}

static const map_def maps[] = {{IN_MAIN_GAME, 4, draw_doors},
                               {IN_MAIN_GAME, 5, draw_floors},
                               {IN_MAIN_GAME, 9, draw_lanes},
                               {}};
static const demo_def demos[] = {
    {"doors-cards", try_every_door, .map = 4, .skill = 2},
    {"doors-skulls", try_every_door, .map = 4, .skill = 3},
    {"sectors", stand_on_every_floor, .map = 5},
    {"sectors-five-minutes", wait_five_minutes, .map = 5},
    {"lines-monsters", lure_the_monsters, .map = 9},
    {"teleporters", walk_the_teleporters, .map = 9, .no_monsters = true},
    {"teleporters-final", walk_the_teleporters, .map = 9, .no_monsters = true,
     .version = TP_VERSION_FINAL},
    {},
};
const scene machinery_scene = {maps, demos};
