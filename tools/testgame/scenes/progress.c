/* From map to map: exits, boss deaths, intermissions and finales. */

#include "scenes/scenes.h"

/* The way out of the crossroads: two switches and two lines. */
typedef enum way { SWITCH = NORTH, SECRET_SWITCH = SOUTH, LINE = EAST, SECRET_LINE = WEST } way;

static void draw_crossroads(plan *map) {
    room(map, (style){0, ROOM_HEIGHT, .roof = "F_SKY1"}, (area){-192, -128, 192, 128});
    room(map, (style){8, ROOM_HEIGHT, .special = 9, .roof = "F_SKY1"}, (area){-24, -24, 24, 24});
    line(map, (point){-16, 128}, (point){16, 128}, (marking){11, .texture = "SW1EXIT"});
    wall_switch(map, (point){0, -128}, 51, 0);
    tripwire(map, 160, (marking){.special = 52});
    tripwire(map, -160, (marking){.special = 124});
    for (int i = 0; i < TP_MAX_PLAYERS; i++) {
        point corner = {i % 2 ? 80 : -80, i / 2 ? 80 : -80};
        start(map, i + 1, corner, NORTH);
        place(map, DEATHMATCH_START, corner, EAST, ALWAYS);
        thing(map, THING_ARMOR_BONUS, (point){0, 32 * i}, 0);
    }
    static const thing_type gifts[] = {THING_PLASMA_RIFLE, THING_BFG, THING_MEGASPHERE};
    for (size_t i = 0; i < COUNT_OF(gifts); i++)
        thing(map, gifts[i], (point){-140, 100}, 0);
    place(map, original_things[THING_ZOMBIEMAN].editor_number, (point){140, 100}, EAST, ON_MEDIUM);
}

static void leave(pilot *self, way exit) {
    go(self, (point){0, 0});
    face(self, (int)exit);
    while (self->now.phase == TP_PHASE_LEVEL)
        step(self, (tp_command){.forward = 50, .buttons = self->now.tic % 2 ? TP_BUTTON_USE : 0});
}

static bool is_in_map(const pilot *self, int map) {
    return self->now.phase == TP_PHASE_LEVEL && self->now.level.map == map;
}

static void travel(pilot *self, way exit, int map) {
    leave(self, exit);
    hurry(self);
    if (self->now.phase == TP_PHASE_FINALE) {
        idle(self, 150);
        hurry(self);
    }
    idle(self, 2);
    EXPECT(self, is_in_map(self, map));
}

static void next_map(pilot *self) {
    travel(self, SWITCH, self->def->map + 1);
}

static void take_the_secret_exits(pilot *self) {
    travel(self, SECRET_LINE, 31);
    travel(self, SECRET_SWITCH, 32);
    travel(self, LINE, 16);
}

static void miss_the_secret_exit(pilot *self) {
    travel(self, LINE, 16);
}

static void visit_the_secret_map(pilot *self) {
    static const int returns[] = {4, 6, 7, 3};
    travel(self, SECRET_SWITCH, 9);
    leave(self, LINE);
    idle(self, 330);
    step(self, (tp_command){.buttons = TP_BUTTON_ATTACK});
    while (self->now.phase != TP_PHASE_LEVEL)
        idle(self, 1);
    EXPECT(self, is_in_map(self, returns[self->def->episode - 1]));
}

/* Shareware lets no key or empty gun select the cell weapons, and a megasphere is Doom II's. */
static void take_forbidden_gifts(pilot *self) {
    go(self, (point){-130, 90});
    draw_weapon(self, WEAPON_PISTOL);
    step(self, (tp_command){.buttons = TP_BUTTON_CHANGE | WEAPON_PLASMA_RIFLE << 3});
    while (own(self, "ready") == WEAPON_PISTOL)
        fire(self, 1);
    EXPECT(self, own(self, "ready") == WEAPON_FIST && count_things(self, THING_MEGASPHERE) == 1);
}

static void start_in_map_9(pilot *self) {
    idle(self, 10);
    EXPECT(self, is_in_map(self, 9) && found(self, "map-out-of-range"));
}

static void shoot_player(pilot *self, int shooter, int victim) {
    self->player = shooter;
    for (const tp_player_status *body = &self->now.players[victim]; body->health > 0; fire(self, 1))
        aim(self, (point){body->x / UNIT, body->y / UNIT});
}

static void watch_the_count(pilot *self) {
    fight(self, (area){-192, -128, 192, 128});
    if (self->def->players > 1)
        shoot_player(self, 0, 1);
    leave(self, SWITCH);
    idle(self, 420);
    hurry(self);
    idle(self, 10);
}

static void skip_the_count(pilot *self) {
    shoot_player(self, 1, 0);
    next_map(self);
}

/* The second map has no frags, but its tally still counts them, which takes time. */
static void carry_the_frags_over(pilot *self) {
    skip_the_count(self);
    leave(self, SWITCH);
    idle(self, 230);
    hurry(self);
    idle(self, 10);
    EXPECT(self, is_in_map(self, 3));
}

/* The patch makes the pistol end the level, and the demo stops on that very tic. */
static void leave_by_weapon(pilot *self) {
    idle(self, 30);
    while (!self->now.exiting)
        fire(self, 1);
    EXPECT(self, position(self).x == -80);
}

/* Outside Doom II, the original spawns nothing from the first of that game's monsters on. */
static const thing_type bosses[] = {THING_BARON,      THING_BARON,    THING_CYBERDEMON,
                                    THING_MASTERMIND, THING_MANCUBUS, THING_ARACHNOTRON};
enum {
    BOSSES = COUNT_OF(bosses),
    EPISODE_BOSSES = 4,
    MANCUBUS_PEN = 5,
    SECTOR_666 = 0,
    SECTOR_667 = 1
};

/* Each teleporter drops the player on a boss, which kills it. */
static void draw_bosses(plan *map) {
    room(map, (style){32, 64, .tag = 666}, (area){-288, -96, -256, -32});
    room(map, (style){0, 192, .tag = 667, .face = "STEP"}, (area){-288, 32, -256, 96});
    add_pen(map, 0, 128);
    for (int i = 0; i < BOSSES; i++) {
        add_pen(map, i + 1, 100);
        thing(map, bosses[i], in_pen(i + 1, 0, 100), NORTH);
    }
    map->sectors[SECTOR_667 + 1 + MANCUBUS_PEN].special = 7; /* it hurts */
    wall_switch(map, in_pen(EPISODE_BOSSES, 0, -256), 11, 0);
}

/* Returns the boss whose death first had an effect. */
static thing_type kill_bosses(pilot *self) {
    thing_type decisive = 0;
    int count = self->def->iwad ? EPISODE_BOSSES : BOSSES;
    for (int i = 0; i < count && self->now.phase == TP_PHASE_LEVEL; i++) {
        leave_pen(self, i);
        idle(self, bosses[i] == THING_BARON ? 55 : 130);
        bool effect = self->now.phase != TP_PHASE_LEVEL || floor_of(self, SECTOR_666) != 32 ||
                      ceiling_of(self, SECTOR_666) != 64;
        if (effect && !decisive)
            decisive = bosses[i];
    }
    return decisive;
}

static void clear_map_7(pilot *self) {
    EXPECT(self, kill_bosses(self) == THING_MANCUBUS && floor_of(self, SECTOR_667) > 0);
}

static void die_with_the_boss(pilot *self) {
    for (int pen = 0; pen < MANCUBUS_PEN; pen++)
        leave_pen(self, pen);

    idle(self, 100);
    EXPECT(self, floor_of(self, SECTOR_666) == 32);
}

static void clear_map_6(pilot *self) {
    EXPECT(self, kill_bosses(self) == (self->def->episode == 4 ? THING_CYBERDEMON : 0));
}

static void end_the_episode(pilot *self) {
    static const thing_type decisive[][4] = {
        {THING_BARON, THING_CYBERDEMON, THING_CYBERDEMON},
        {THING_BARON, THING_CYBERDEMON, THING_MASTERMIND, THING_MASTERMIND},
    };
    bool ultimate = self->now.version >= TP_VERSION_ULTIMATE;
    EXPECT(self, kill_bosses(self) == decisive[ultimate][self->def->episode - 1]);
    if (self->now.phase == TP_PHASE_LEVEL) {
        go(self, in_pen(EPISODE_BOSSES, 0, -220));
        use(self, SOUTH);
    }
    idle(self, self->def->episode == 3 && ultimate ? 1800 : 550);
    EXPECT(self, self->now.phase == TP_PHASE_FINALE);
}

/* clang-format off */
static const map_def maps[] = {
    {IN_MAIN_GAME, 6, draw_crossroads},  {IN_MAIN_GAME, 7, draw_bosses},
    {IN_MAIN_GAME, 11, draw_crossroads}, {IN_MAIN_GAME, 12, draw_crossroads},
    {IN_MAIN_GAME, 15, draw_crossroads}, {IN_MAIN_GAME, 16, draw_crossroads},
    {IN_MAIN_GAME, 20, draw_crossroads}, {IN_MAIN_GAME, 21, draw_crossroads},
    {IN_MAIN_GAME, 31, draw_crossroads}, {IN_MAIN_GAME, 32, draw_crossroads},
    {IN_EPISODES, 1, draw_crossroads},   {IN_EPISODES, 2, draw_crossroads},
    {IN_EPISODES, 3, draw_crossroads},   {IN_EPISODES, 4, draw_crossroads},
    {IN_EPISODES, 5, draw_crossroads},   {IN_EPISODES, 6, draw_bosses},
    {IN_EPISODES, 7, draw_crossroads},   {IN_EPISODES, 8, draw_bosses},
    {IN_EPISODES, 9, draw_crossroads},   {},
};
/* clang-format on */
static const demo_def demos[] = {
    {"chapter-1", next_map, 6, .patch = STORY},
    {"chapter-2", next_map, 11, .patch = STORY},
    {"chapter-3-final2", next_map, 20, .version = TP_VERSION_FINAL2, .patch = STORY},
    {"secret-exits", take_the_secret_exits, 15, .patch = STORY},
    {"secret-exit-missed", miss_the_secret_exit, 31},
    {"secret-map-e1", visit_the_secret_map, 3, 1, .iwad = SHAREWARE_IWAD},
    {"secret-map-e2", visit_the_secret_map, 5, 2, .iwad = REGISTERED_IWAD},
    {"secret-map-e3", visit_the_secret_map, 5, 3, .iwad = REGISTERED_IWAD},
    {"secret-map-e4", visit_the_secret_map, 2, 4, .iwad = RETAIL_IWAD},
    {"shareware-limits", take_forbidden_gifts, 1, .iwad = SHAREWARE_IWAD},
    {"map-out-of-range", start_in_map_9, 12, 2, .iwad = SHAREWARE_IWAD},
    {"ending-e2-1.9", end_the_episode, 8, 2, .version = TP_VERSION_1_9, .iwad = RETAIL_IWAD,
     .patch = STORY},
    {"tally", watch_the_count, 15, .skill = 3},
    {"tally-co-op", watch_the_count, 15, .skill = 3, .players = 3, .patch = FRAIL},
    {"tally-deathmatch", watch_the_count, 1, 2, .players = 4, .deathmatch = 1, .iwad = RETAIL_IWAD,
     .patch = FRAIL},
    {"tally-co-op-skipped", skip_the_count, 1, .players = 2, .iwad = SHAREWARE_IWAD,
     .patch = FRAIL},
    {"tally-co-op-carried", carry_the_frags_over, 1, .players = 2, .iwad = SHAREWARE_IWAD,
     .patch = FRAIL},
    {"borrowed-actions", leave_by_weapon, 15, .skill = 3, .patch = "patches/borrowed.deh"},
    {"tally-deathmatch-skipped", skip_the_count, 15, .players = 2, .deathmatch = 2, .patch = FRAIL},
    {"bosses-map07", clear_map_7, 7},
    {"bosses-outlived", die_with_the_boss, 7, .patch = FRAIL},
    {"bosses-e1m6", clear_map_6, 6, 1, .iwad = RETAIL_IWAD},
    {"bosses-e4m6", clear_map_6, 6, 4, .iwad = RETAIL_IWAD},
    {"ending-e1-shareware", end_the_episode, 8, 1, .iwad = SHAREWARE_IWAD, .patch = STORY},
    {"ending-e3-registered", end_the_episode, 8, 3, .iwad = REGISTERED_IWAD, .patch = STORY},
    {"ending-e1", end_the_episode, 8, 1, .iwad = RETAIL_IWAD, .patch = STORY},
    {"ending-e2", end_the_episode, 8, 2, .iwad = RETAIL_IWAD, .patch = STORY},
    {"ending-e3", end_the_episode, 8, 3, .iwad = RETAIL_IWAD, .patch = STORY},
    {"ending-e4", end_the_episode, 8, 4, .iwad = RETAIL_IWAD, .patch = STORY},
    {},
};
const scene progress_scene = {maps, demos};
