/* A duel with every monster, and the brain. */
#include "scenes/scenes.h"

static const struct duel {
    thing_type monster, second;
    weapon_kind weapon;
} duels[] = {
    {THING_ZOMBIEMAN, THING_SHOTGUNNER, WEAPON_PISTOL},
    {THING_CHAINGUNNER, THING_SS_GUARD, WEAPON_ROCKET_LAUNCHER},
    {THING_IMP, THING_IMP, WEAPON_SUPER_SHOTGUN},
    {THING_DEMON, THING_SPECTRE, WEAPON_CHAINSAW},
    {THING_DEMON, THING_DEMON, WEAPON_FIST},
    {THING_CACODEMON, THING_LOST_SOUL, WEAPON_CHAINGUN},
    {THING_BARON, THING_HELL_KNIGHT, WEAPON_PLASMA_RIFLE},
    {THING_REVENANT, THING_REVENANT, WEAPON_SUPER_SHOTGUN},
    {THING_MANCUBUS, THING_ARACHNOTRON, WEAPON_PLASMA_RIFLE},
    {THING_PAIN_ELEMENTAL, THING_PAIN_ELEMENTAL, WEAPON_BFG},
    {THING_ARCH_VILE, THING_IMP, WEAPON_CHAINGUN},
    {THING_MASTERMIND, THING_BARREL, WEAPON_BFG},
    {THING_CYBERDEMON, THING_BARREL, WEAPON_BFG},
    {THING_KEEN, THING_KEEN, WEAPON_PISTOL},
};
enum { DUELS = COUNT_OF(duels), KEEN_DOOR = 0, KEEN_TAG = 666 };

static void draw_duels(plan *map) {
    room(map, (style){.tag = KEEN_TAG, .face = "DOOR"}, (area){-288, -32, -256, 32});
    add_pen(map, 0, 0);
    for (thing_type weapon = THING_BFG; weapon <= THING_SUPER_SHOTGUN; weapon++)
        thing(map, weapon, in_pen(0, 0, 100), 0);
    thing(map, THING_BERSERK, in_pen(0, 0, 160), 0);
    thing(map, THING_INVULNERABILITY, in_pen(0, 0, 160), 0);
    for (int i = 0; i < DUELS; i++) {
        add_pen(map, i + 1, -200);
        thing(map, duels[i].monster, in_pen(i + 1, -64, 100), SOUTH);
        thing(map, duels[i].second, in_pen(i + 1, 160, 100), SOUTH);
    }
}

/* The monsters get time to attack from afar and from near by. */
static void fight_every_duel(pilot *self) {
    go(self, in_pen(0, 0, 160));
    for (int i = 0; i < DUELS; i++) {
        draw_weapon(self, duels[i].weapon);
        leave_pen(self, i);
        idle(self, 170);
        fight(self, pen_area(i + 1));
        idle(self, 40);
        fight(self, pen_area(i + 1));
    }
    idle(self, 60);
    EXPECT(self, ceiling_of(self, KEEN_DOOR) > 0);
}

static void leave_them_alone(pilot *self) {
    idle(self, 120);
    EXPECT(self, own(self, "health") == 100 && !count_things(self, THING_VILE_FLAME));
}

/* What the cubes hatch stays in a room of its own, but for one spot behind a window. */
static void draw_brain(plan *map) {
    room(map, PLAIN_ROOM, (area){-256, -128, 256, 256});
    room(map, PLAIN_ROOM, (area){-384, 512, 384, 768});
    for (int x = -256; x <= 256; x += 128) {
        thing(map, THING_BRAIN_EYE, (point){x / 2, 128}, SOUTH);
        thing(map, THING_SPAWN_SPOT, (point){x, 640}, 0);
    }
    room(map, (style){32, 64}, (area){-64, -144, 64, -128});
    room(map, PLAIN_ROOM, (area){-128, -400, 128, -144});
    place(map, original_things[THING_SPAWN_SPOT].editor_number, (point){0, -272}, 0, ON_EASY);
    thing(map, THING_BRAIN, (point){0, 200}, SOUTH);
    start(map, 1, (point){0, 0}, NORTH);
}

static void kill_the_brain(pilot *self) {
    idle(self, self->def->skill ? 330 : 1700);
    EXPECT(self, count_things(self, THING_SPAWN_CUBE) + count_things(self, THING_IMP) > 0);
    fight(self, (area){-256, -128, 256, 256});
    while (self->now.phase == TP_PHASE_LEVEL)
        idle(self, 1);
    hurry(self);
    EXPECT(self, self->now.phase == TP_PHASE_FINALE);
    idle(self, 200);
    step(self, (tp_command){.buttons = TP_BUTTON_USE}); /* on to the cast call */
    idle(self, 300);
}

static const map_def maps[] = {{IN_MAIN_GAME, 14, draw_duels}, {IN_MAIN_GAME, 30, draw_brain}, {}};
static const demo_def demos[] = {
    {"monsters", fight_every_duel, .map = 14, .patch = STURDY},
    {"brain", kill_the_brain, .map = 30, .patch = STORY},
    {"brain-easy", kill_the_brain, .map = 30, .skill = 2, .patch = "patches/cast.deh"},
    {"monsters-aimless", leave_them_alone, .map = 14, .patch = "patches/aimless.deh"},
    {},
};
const scene monsters_scene = {maps, demos};
