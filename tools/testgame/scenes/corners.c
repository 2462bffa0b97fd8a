/* Rules that ordinary play seldom meets. */
#include <string.h>

#include "scenes/scenes.h"

enum { TAG = 1, OTHER_TAG, SOUL_LIMIT = 20 };

static const style slime = {0, ROOM_HEIGHT, .special = 5, .ground = "NUKAGE1"};

static void draw_souls(plan *map) {
    draw_passage(map);
    thing(map, THING_PAIN_ELEMENTAL, (point){256, 0}, WEST);
    room(map, PLAIN_ROOM, (area){-64, 128, 1024, 256});
    for (int i = 0; i < SOUL_LIMIT; i++)
        thing(map, THING_LOST_SOUL, (point){40 * i, 192}, NORTH);
}

static void exhaust_the_souls(pilot *self) {
    idle(self, 400);
    EXPECT(self, count_things(self, THING_LOST_SOUL) == SOUL_LIMIT + 1);
}

/* The revenant and its missiles cross a teleporter whose first exit is under a barrel. */
static void draw_blocked_teleporter(plan *map) {
    draw_passage(map);
    for (int x = 0; x <= 256; x += 256) {
        room(map, (style){0, ROOM_HEIGHT, .tag = TAG}, (area){x - 64, 128, x + 64, 256});
        thing(map, THING_TELEPORT_EXIT, (point){256 - x, 192}, EAST);
    }
    thing(map, THING_BARREL, (point){0, 192}, 0);
    line(map, (point){200, -64}, (point){200, 64}, (marking){97, TAG});
    thing(map, THING_REVENANT, (point){900, 0}, WEST);
}

static void wait_for_the_revenant(pilot *self) {
    while (newest(self, THING_REVENANT, "x") > 150 * UNIT)
        idle(self, 1);
    EXPECT(self, newest(self, THING_REVENANT, "y") < 64 * UNIT);
}

/* A barrel stands on every start, and there is one deathmatch start more than the game keeps. */
static void draw_blocked_starts(plan *map) {
    room(map, slime, (area){-64, -64, 1024, 64});
    for (int i = 0; i < TP_MAX_PLAYERS + 11; i++) {
        place(map, i < TP_MAX_PLAYERS ? i + 1 : DEATHMATCH_START, (point){64 * i, 0}, EAST, ALWAYS);
        thing(map, THING_BARREL, (point){64 * i + 8, 0}, 0);
    }
    place(map, 0, (point){0, 32}, 0, ALWAYS); /* ignored */
}

static void respawn_regardless(pilot *self) {
    while (self->now.players[0].health > 0)
        idle(self, 1);
    hold(self, (tp_command){.buttons = TP_BUTTON_USE}, 3);
    EXPECT(self, own(self, "health") > 0 && position(self).x == 0);
}

static void draw_guard_post(plan *map) {
    draw_passage(map);
    tripwire(map, 176, (marking){.flags = TP_LINE_BLOCKS_MONSTERS});
    ambusher(map, THING_ZOMBIEMAN, (point){200, 0}, EAST);
}

/* With no bullets left, the guard's clip brings the pistol back. Standing on its post keeps it from
 * respawning. */
static void take_the_guards_post(pilot *self) {
    fight(self, (area){176, -64, 1024, 64});
    face(self, NORTH);
    while (own(self, "ready") != WEAPON_FIST)
        fire(self, 1);
    go(self, (point){200, 0});
    idle(self, 900);
    EXPECT(self,
           own(self, "ready") == WEAPON_PISTOL && newest(self, THING_ZOMBIEMAN, "health") <= 0);
}

static void draw_two_dolls(plan *map) {
    start(map, 1, (point){0, 48}, SOUTH);
    start(map, 1, (point){0, -48}, NORTH);
    draw_passage(map);
    room(map, slime, (area){64, -64, 128, 64});
    thing(map, THING_MEDIKIT, (point){200, 0}, 0);
}

/* Healing while hurt makes the face gape. Then the player's health is spent on two dolls, and runs
 * out while all three bodies live. */
static void become_undead(pilot *self) {
    go(self, (point){96, 0});
    while (own(self, "health") > 70)
        idle(self, 1);
    go(self, (point){200, 0});
    go(self, (point){0, 0});
    for (int shots = 0; own(self, "health") > 0; shots++) {
        face(self, shots % 2 ? NORTH : SOUTH);
        fire(self, 1);
        idle(self, 20);
    }
    run(self, EAST, 30);
    EXPECT(self, own(self, "gunstate") == FRAME_NONE && position(self).x > 200);
}

/* The stairs skip a step that is moving and end at another flat. The lights meet a busy sector, and
 * the floor that takes its neighbour's flat has to search for it. */
static void draw_busy_sectors(plan *map) {
    draw_passage(map);
    for (int i = 0; i < 4; i++)
        room(map, (style){8, ROOM_HEIGHT, .tag = i + 1, .ground = i < 3 ? "DECK" : "PLANKS"},
             (area){64 * i, 64, 64 * i + 64, 128});
    room(map, (style){-32, ROOM_HEIGHT, .ground = "GRASS"}, (area){256, 96, 320, 128});
    static const marking lines[] = {{5, OTHER_TAG}, {17, OTHER_TAG}, {8, TAG}, {37, 4}};
    for (int i = 0; i < 4; i++)
        tripwire(map, 64 + 32 * i, lines[i]);
}

static void start_busy_sectors(pilot *self) {
    go(self, (point){300, 0});
    idle(self, 100);
    EXPECT(self, floor_of(self, 1) == 16 && floor_of(self, 3) == 8 && floor_of(self, 4) == -32);
}

static void draw_firing_line(plan *map) {
    draw_passage(map);
    for (int x = 160; x <= 400; x += 80)
        tripwire(map, x, (marking){.flags = TP_LINE_BLOCKS_MONSTERS});
    thing(map, THING_BARON, (point){200, 0}, WEST);
    thing(map, THING_HELL_KNIGHT, (point){360, 0}, WEST);
    thing(map, THING_MEGASPHERE, (point){0, 0}, 0);
}

/* A baron is proof against a knight's fire, unless a patch lets a species fight itself. */
static void watch_friendly_fire(pilot *self) {
    idle(self, 200);
    bool infighting = strcmp(self->def->patch, STURDY) != 0;
    EXPECT(self, (newest(self, THING_BARON, "health") < 1000) == infighting);
}

static void draw_one_sided_door(plan *map) {
    draw_passage(map);
    wall_switch(map, (point){0, -64}, 1, 0);
}

static void use_the_wall(pilot *self) {
    go(self, (point){0, -32});
    use(self, SOUTH);
    EXPECT(self, found(self, "door-without-sector"));
}

static void draw_unknown_thing(plan *map) {
    draw_passage(map);
    place(map, 4242, (point){128, 0}, 0, ALWAYS);
}

static void look_for_the_thing(pilot *self) {
    idle(self, 10);
    EXPECT(self, found(self, "unknown-thing"));
}

static const map_def maps[] = {
    {IN_QUIRKS, 20, draw_souls},          {IN_QUIRKS, 21, draw_blocked_teleporter},
    {IN_QUIRKS, 22, draw_blocked_starts}, {IN_QUIRKS, 23, draw_guard_post},
    {IN_QUIRKS, 24, draw_two_dolls},      {IN_QUIRKS, 25, draw_busy_sectors},
    {IN_QUIRKS, 26, draw_one_sided_door}, {IN_QUIRKS, 27, draw_unknown_thing},
    {IN_QUIRKS, 28, draw_firing_line},    {},
};
static const demo_def demos[] = {
    {"corner-soul-limit", exhaust_the_souls, 20, .pwad = QUIRKS_PWAD, .patch = STURDY},
    {"corner-blocked-teleporter", wait_for_the_revenant, 21, .pwad = QUIRKS_PWAD, .patch = STURDY},
    {"corner-blocked-starts", respawn_regardless, 22, .players = 4, .pwad = QUIRKS_PWAD,
     .patch = FRAIL},
    {"corner-blocked-deathmatch", respawn_regardless, 22, .players = 2, .deathmatch = 1,
     .pwad = QUIRKS_PWAD, .patch = FRAIL},
    {"corner-blocked-respawn", take_the_guards_post, 23, .respawn = true, .pwad = QUIRKS_PWAD},
    {"corner-undead", become_undead, 24, .pwad = QUIRKS_PWAD},
    {"corner-busy-sectors", start_busy_sectors, 25, .pwad = QUIRKS_PWAD},
    {"corner-same-species", watch_friendly_fire, 28, .pwad = QUIRKS_PWAD, .patch = STURDY},
    {"corner-infighting", watch_friendly_fire, 28, .pwad = QUIRKS_PWAD, .patch = OVERHAUL},
    {"fatal-one-sided-door", use_the_wall, 26, .pwad = QUIRKS_PWAD},
    {"fatal-unknown-thing", look_for_the_thing, 27, .pwad = QUIRKS_PWAD},
    {},
};
const scene corners_scene = {maps, demos};
