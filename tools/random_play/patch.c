/* Weapons get weapons' frames and actions, and things get things', so most patches play on. */
#include <string.h>

#include "random_case.h"

enum { LAST_WEAPON_FRAME = 89, LAST_THING_FRAME = FRAME_COUNT - 2, LAST_SOUND = 108 };

typedef struct field {
    const char *name;
    int32_t low, high;
} field;

#define THING_FRAME(name) {name, LAST_WEAPON_FRAME + 1, LAST_THING_FRAME}
#define WEAPON_FRAME(name) {name, 1, LAST_WEAPON_FRAME}

static const field thing_fields[] = {
    THING_FRAME("Initial frame"),     THING_FRAME("First moving frame"),
    THING_FRAME("Injury frame"),      THING_FRAME("Close attack frame"),
    THING_FRAME("Far attack frame"),  THING_FRAME("Death frame"),
    THING_FRAME("Exploding frame"),   THING_FRAME("Respawn frame"),
    {"Injury frame", 0, 0},           {"Close attack frame", 0, 0},
    {"Far attack frame", 0, 0},       {"Death frame", 0, 0},
    {"Hit points", -10, 500},         {"Reaction time", -1, 40},
    {"Pain chance", 0, 300},          {"Speed", -4, 40},
    {"Speed", UNIT, 60 * UNIT},       {"Width", 0, 80 * UNIT},
    {"Height", 0, 150 * UNIT},        {"Mass", -20, 400},
    {"Missile damage", -3, 30},       {"Alert sound", 0, LAST_SOUND},
    {"Death sound", 0, LAST_SOUND},   {"Action sound", 0, 1},
    {"Attack sound", 0, LAST_SOUND},  {"Initial frame", 0, 0},
    {"First moving frame", 0, 0},     {"Exploding frame", 0, 0},
    {"Respawn frame", 0, 0},          {"ID #", 3001, 3006},
    {"Width", -8 * UNIT, 300 * UNIT}, {"Height", -8 * UNIT, 8 * UNIT},
    {"Mass", 1, INT32_MAX},           {"Hit points", 1, INT32_MAX},
    {"Missile damage", 0, 100000},    {"Speed", -60 * UNIT, 300 * UNIT}};

static const field frame_fields[] = {{"Duration", -1, 12},
                                     {"Duration", -3, 1},
                                     {"Next frame", 0, 0},
                                     {"Sprite subnumber", SUBFRAME_BRIGHT, SUBFRAME_BRIGHT + 1},
                                     {"Sprite number", 0, SPRITE_COUNT - 1},
                                     {"Unknown 1", -100, 100},
                                     {"Unknown 2", 0, 100}};

static const field weapon_fields[] = {
    {"Ammo type", 0, AMMO_UNLIMITED}, WEAPON_FRAME("Deselect frame"), WEAPON_FRAME("Select frame"),
    WEAPON_FRAME("Bobbing frame"),    WEAPON_FRAME("Shooting frame"), WEAPON_FRAME("Firing frame")};

static const field ammo_fields[] = {{"Max ammo", 0, 2000}, {"Per ammo", 0, 100}};

static const field misc_fields[] = {
    {"Initial Bullets", -5, 1500},   {"Max Health", 0, 500},         {"Max Armor", 0, 500},
    {"Green Armor Class", 0, 4},     {"Blue Armor Class", 0, 4},     {"Max Soulsphere", 1, 1200},
    {"Soulsphere Health", -50, 500}, {"Megasphere Health", 0, 1200}, {"BFG Cells/Shot", 0, 100},
    {"Monsters Infight", 221, 221}};

static void put_section(buffer *out, phrase heading, const char *name, int32_t value) {
    phrase text = worded("\n%s\n%s = %d\n", heading.text, name, value);
    put_bytes(out, text.text, strlen(text.text));
}

static void put_field(buffer *out, uint64_t *seed, phrase heading, field chosen) {
    put_section(out, heading, chosen.name, seeded_between(seed, chosen.low, chosen.high));
}

static void change_thing(buffer *out, uint64_t *seed) {
    int32_t last = seeded_percent(seed, 80) ? THING_BFG_HIT : THING_TYPE_COUNT - 1;
    int32_t type =
        seeded_percent(seed, 5) ? THING_PLAYER : seeded_between(seed, THING_PLAYER, last);
    int32_t flags = original_things[type].flags;
    do
        flags ^= 1 << seeded_between(seed, 1, 27);
    while (seeded_percent(seed, 40));
    phrase heading = worded("Thing %d", type);
    if (seeded_percent(seed, 70))
        put_field(out, seed, heading, PICK(seed, thing_fields));
    else
        put_section(out, heading, "Bits", flags);
}

static int32_t frame_within(uint64_t *seed, field range, bool with_action) {
    for (;;) {
        int32_t frame = seeded_between(seed, range.low, range.high);
        if (!with_action || original_frames[frame].action != ACTION_NONE)
            return frame;
    }
}

static void change_frame(buffer *out, uint64_t *seed) {
    field next = seeded_percent(seed, 8) ? (field)WEAPON_FRAME("Next frame")
                                         : (field)THING_FRAME("Next frame");
    bool pointer = seeded_percent(seed, 50);
    int32_t frame = frame_within(seed, next, false);
    if (pointer)
        put_section(out, worded("Pointer 0 (Frame %d)", frame), "Codep Frame",
                    frame_within(seed, next, true));
    else
        put_field(out, seed, worded("Frame %d", frame),
                  seeded_percent(seed, 30) ? next : PICK(seed, frame_fields));
}

static void rename_sprite(buffer *out, uint64_t *seed) {
    const char *from = PICK(seed, original_sprite_names), *to = PICK(seed, original_sprite_names);
    phrase text = worded("\nText 4 4\n%s%s\n", from, to);
    put_bytes(out, text.text, strlen(text.text));
}

static void change_something(buffer *out, uint64_t *seed) {
    int32_t kind = seeded_between(seed, 1, 100), row = seeded_between(seed, 0, INT16_MAX);
    if (kind <= 40)
        change_thing(out, seed);
    else if (kind <= 86)
        change_frame(out, seed);
    else if (kind <= 88)
        rename_sprite(out, seed);
    else if (kind == 89) /* the original stops if a weapon with such a type is picked up */
        put_field(out, seed, worded("Weapon %d", row % WEAPON_SHOTGUN),
                  (field){"Ammo type", 6, 14});
    else if (kind <= 92)
        put_field(out, seed, worded("Weapon %d", row % WEAPON_KINDS), PICK(seed, weapon_fields));
    else if (kind <= 94)
        put_field(out, seed, worded("Ammo %d", row % AMMO_KINDS), PICK(seed, ammo_fields));
    else
        put_field(out, seed, worded("Misc 0"), PICK(seed, misc_fields));
}

buffer random_patch(uint64_t *seed) {
    static const char signature[] = "Patch File for DeHackEd v3.0\n";
    static const int32_t changes[] = {0, 0, 0, 20, 50, 100};
    buffer out = {};
    put_bytes(&out, signature, strlen(signature));
    if (seeded_percent(seed, 80)) {
        int32_t health = seeded_between(seed, 500, 20000);
        put_section(&out, worded("Misc 0"), "Initial Health", health);
        put_section(&out, worded("Misc 0"), "Max Health", health);
        put_section(&out, worded("Misc 0"), "Max Soulsphere", health);
        put_section(&out, worded("Misc 0"), "Megasphere Health", health);
    }
    for (int32_t left = PICK(seed, changes); left > 0; left--)
        change_something(&out, seed);
    return out;
}
