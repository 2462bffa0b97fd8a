/* A map for each of the original's lists that can overflow. Each demo expects the finding. */
#include "scenes/scenes.h"

enum { TAG = 1, MOVER_LIMIT = 30, BUTTON_LIMIT = 16, SCROLLER_LIMIT = 64 };

static void walk_down(pilot *self) {
    go(self, (point){400, 0});
    idle(self, 10);
}

/* Sectors 1 to 31 start on the first line and are told to stop on the second. */
static void draw_movers(plan *map, int starter, int stopper) {
    draw_passage(map);
    for (int i = 0; i <= MOVER_LIMIT; i++)
        room(map, (style){64, 120, .tag = TAG}, (area){32 * i, 64, 32 * i + 16, 96});
    tripwire(map, 100, (marking){starter, TAG});
    tripwire(map, 300, (marking){stopper, TAG});
}

static void draw_ceilings(plan *map) {
    draw_movers(map, 73, 74);
}

static void start_31_ceilings(pilot *self) {
    walk_down(self);
    int listed = ceiling_of(self, MOVER_LIMIT), unlisted = ceiling_of(self, MOVER_LIMIT + 1);
    idle(self, 5);
    EXPECT(self, ceiling_of(self, MOVER_LIMIT) == listed);
    EXPECT(self, ceiling_of(self, MOVER_LIMIT + 1) != unlisted && found(self, "ceiling-overflow"));
    go(self, (point){0, 0});
    idle(self, 60);
}

static void draw_lifts(plan *map) {
    draw_movers(map, 87, 89);
}

static void start_31_lifts(pilot *self) {
    walk_down(self);
    EXPECT(self, found(self, "lift-limit"));
}

/* Sector 1 is to rise to the next higher floor. Its last neighbour is the lowest, but is compared
 * with the one before it, not with sector 1, and so loses. */
static void draw_neighbours(plan *map, int count) {
    draw_passage(map);
    room(map, (style){0, ROOM_HEIGHT, .tag = TAG}, (area){0, 64, 800, 96});
    for (int i = 0; i < count; i++)
        room(map, (style){i < 22 ? 48 - i % 2 : 16, ROOM_HEIGHT},
             (area){32 * i + 16, 96, 32 * i + 32, 128});
    tripwire(map, 100, (marking){130, TAG});
}

static void draw_23_neighbours(plan *map) {
    draw_neighbours(map, 23);
}

static void raise_past_the_lowest(pilot *self) {
    walk_down(self);
    EXPECT(self, floor_of(self, 1) == 47 && found(self, "higher-floors-overflow"));
}

static void draw_too_many_neighbours(plan *map) {
    draw_neighbours(map, 22);
    room(map, (style){64, ROOM_HEIGHT}, (area){768, 96, 784, 128});
}

static void raise_among_too_many(pilot *self) {
    walk_down(self);
    EXPECT(self, found(self, "higher-floors-overflow"));
}

/* The addresses of lines 410 and 411, read as coordinates, lie either side of 449. So once they
 * have overwritten the move's box, lines that end at 449, 449 still meet it, and the spill goes on.
 */
static void draw_close_lines(plan *map) {
    room(map, (style){0, ROOM_HEIGHT, .tag = TAG}, (area){256, 384, 640, 512});
    room(map, PLAIN_ROOM, (area){640, 384, 1100, 512});
    for (int i = 0; i < 400; i++)
        line(map, (point){650 + i, 512}, (point){651 + i, 512}, (marking){});
    for (int x = 426; x <= 444; x += 2)
        line(map, (point){x, 512}, (point){x, 384}, (marking){75, TAG});
    for (int x = 449; x <= 453; x++)
        line(map, (point){449, 449}, (point){x, 384}, (marking){75, TAG});
    start(map, 1, (point){380, 440}, EAST);
}

/* The 13th line turns the closing door into a crusher. */
static void touch_many_lines(pilot *self) {
    go(self, (point){439, 440});
    idle(self, 45);
    EXPECT(self, found(self, "spechit-overflow") && own(self, "health") < 100);
}

/* A shot to the west spills as far as the player starts; one to the east reaches the blockmap's
 * width, and from then on nothing collides. */
static void draw_intercepts(plan *map) {
    room(map, PLAIN_ROOM, (area){-1024, -64, 1024, 64});
    for (int i = 0; i < 145; i++)
        tripwire(map, -100 - 4 * i, (marking){});
    for (int i = 0; i < 148; i++)
        thing(map, THING_ARMOR_BONUS, (point){100 + 5 * i, 0}, 0);
    start(map, 1, (point){0, 0}, WEST);
}

static void shoot_through_many_things(pilot *self) {
    idle(self, 16);
    fire(self, 8);
    EXPECT(self, found(self, "intercepts-overflow"));
    face(self, EAST);
    idle(self, 20);
    fire(self, 8);
    run(self, NORTH, 15);
    EXPECT(self, position(self).y > 64);
}

static void drop_reject(archive *wad) {
    last_lump(wad, "REJECT")->size = 0;
}

/* The bytes that stand in for REJECT blind the monsters in some of these sectors. */
static void draw_short_reject(plan *map) {
    draw_passage(map);
    for (int i = 1; i < 12; i++) {
        room(map, PLAIN_ROOM, (area){80 * i, -64, 80 * i + 80, 64});
        thing(map, THING_DEMON, (point){80 * i + 40, 0}, WEST);
    }
    map->tamper = drop_reject;
}

static void be_seen_by_some(pilot *self) {
    idle(self, 40);
    int asleep = 0;
    for (int i = 1; i < 12; i++)
        asleep += field(self, "thing", i, "state") < original_things[THING_DEMON].see_frame;
    EXPECT(self, asleep > 0 && asleep < 11 && found(self, "reject-overflow"));
    fire(self, 40);
}

/* The first donut's ring is the passage, which has nothing around it; the second has no ring. */
static void draw_donuts(plan *map) {
    room(map, (style){-24, ROOM_HEIGHT}, (area){-64, -64, 512, 64});
    room(map, (style){32, ROOM_HEIGHT, .tag = TAG}, (area){200, -32, 264, 32});
    room(map, (style){32, ROOM_HEIGHT, .tag = TAG}, (area){0, 128, 64, 192});
    wall_switch(map, (point){0, -64}, 9, TAG);
    start(map, 1, (point){0, -24}, SOUTH);
}

static void press_the_donut(pilot *self) {
    use(self, SOUTH);
    face(self, EAST);
    idle(self, 80);
    EXPECT(self, floor_of(self, 0) == 0 && floor_of(self, 1) == 0 && found(self, "donut-overflow"));
}

static void draw_buttons(plan *map) {
    draw_passage(map);
    for (int i = 0; i <= BUTTON_LIMIT; i++)
        line(map, (point){4 * i - 34, 64}, (point){4 * i - 30, 64},
             (marking){138, TAG, .texture = "SW1COMP"});
}

static void press_17_buttons(pilot *self) {
    go(self, (point){0, 24});
    for (int i = 0; i <= BUTTON_LIMIT; i++) {
        aim(self, (point){4 * i - 32, 64});
        step(self, (tp_command){.buttons = TP_BUTTON_USE});
    }
    EXPECT(self, found(self, "button-limit"));
    idle(self, 40);
}

static void draw_scrollers(plan *map) {
    draw_passage(map);
    for (int i = 0; i <= SCROLLER_LIMIT; i++)
        line(map, (point){8 * i, 64}, (point){8 * i + 8, 64}, (marking){.special = 48});
}

static void watch_65_scrollers(pilot *self) {
    idle(self, 10);
    EXPECT(self, found(self, "scroller-limit"));
}

static void draw_unknowns(plan *map) {
    draw_passage(map);
    room(map, (style){0, ROOM_HEIGHT, .special = 6}, (area){200, -64, 300, 64});
    tripwire(map, 100, (marking){.special = 242});
}

static void stand_in_the_unknown(pilot *self) {
    walk_down(self);
    EXPECT(self, found(self, "unknown-sector-special"));
}

static const map_def maps[] = {
    {IN_QUIRKS, 1, draw_ceilings},      {IN_QUIRKS, 2, draw_lifts},
    {IN_QUIRKS, 3, draw_23_neighbours}, {IN_QUIRKS, 4, draw_too_many_neighbours},
    {IN_QUIRKS, 5, draw_close_lines},   {IN_QUIRKS, 6, draw_intercepts},
    {IN_QUIRKS, 7, draw_short_reject},  {IN_QUIRKS, 8, draw_donuts},
    {IN_QUIRKS, 9, draw_buttons},       {IN_QUIRKS, 10, draw_scrollers},
    {IN_QUIRKS, 11, draw_unknowns},     {},
};
static const demo_def demos[] = {
    {"quirk-31st-ceiling", start_31_ceilings, 1, .pwad = QUIRKS_PWAD},
    {"quirk-next-higher-floor", raise_past_the_lowest, 3, .pwad = QUIRKS_PWAD},
    {"quirk-spechit", touch_many_lines, 5, .pwad = QUIRKS_PWAD},
    {"quirk-intercepts", shoot_through_many_things, 6, .pwad = QUIRKS_PWAD},
    {"quirk-reject", be_seen_by_some, 7, .pwad = QUIRKS_PWAD},
    {"quirk-donut", press_the_donut, 8, .pwad = QUIRKS_PWAD},
    /* The original stops with an error in these. */
    {"fatal-31st-lift", start_31_lifts, 2, .pwad = QUIRKS_PWAD},
    {"fatal-23rd-higher-floor", raise_among_too_many, 4, .pwad = QUIRKS_PWAD},
    {"fatal-17th-button", press_17_buttons, 9, .pwad = QUIRKS_PWAD},
    {"fatal-65th-scroller", watch_65_scrollers, 10, .pwad = QUIRKS_PWAD},
    {"fatal-sector-special", stand_in_the_unknown, 11, .pwad = QUIRKS_PWAD},
    {},
};
const scene overflows_scene = {maps, demos};
