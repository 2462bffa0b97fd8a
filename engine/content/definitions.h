/* The tables that DeHackEd can change. */
#ifndef CONTENT_DEFINITIONS_H
#define CONTENT_DEFINITIONS_H

#include "content/numbers.h"
#include "ticproof/common.h"

enum thing_flag {
    FLAG_PICKUP = 1 << 0,
    FLAG_SOLID = 1 << 1,
    FLAG_SHOOTABLE = 1 << 2,
    FLAG_NO_SECTOR = 1 << 3,
    FLAG_NO_BLOCKMAP = 1 << 4,
    FLAG_AMBUSH = 1 << 5,
    FLAG_JUST_HIT = 1 << 6,
    FLAG_JUST_ATTACKED = 1 << 7,
    FLAG_HANGS = 1 << 8,
    FLAG_NO_GRAVITY = 1 << 9,
    FLAG_DROPS_OFF = 1 << 10,
    FLAG_PICKS_UP = 1 << 11,
    FLAG_NO_CLIP = 1 << 12,
    FLAG_SLIDES = 1 << 13,
    FLAG_FLOATS = 1 << 14,
    FLAG_TELEPORTING = 1 << 15,
    FLAG_MISSILE = 1 << 16,
    FLAG_DROPPED = 1 << 17,
    FLAG_FUZZY = 1 << 18,
    FLAG_NO_BLOOD = 1 << 19,
    FLAG_CORPSE = 1 << 20,
    FLAG_ADJUSTING_HEIGHT = 1 << 21,
    FLAG_COUNTS_AS_KILL = 1 << 22,
    FLAG_COUNTS_AS_ITEM = 1 << 23,
    FLAG_CHARGING = 1 << 24,
    FLAG_NOT_IN_DEATHMATCH = 1 << 25,
    FLAG_COLOUR_SHIFT = 26, /* two bits: a player's colour */
};

enum { SUBFRAME_BRIGHT = 0x8000 };

/* A patch may put any number in any field. Play checks each frame, sprite and ammo number where it
 * uses one, since the original does not mind a wrong number that is never reached. */
typedef struct frame_def {
    int32_t sprite, subframe, tics, action, next;
} frame_def;

/* Which of its sprite's frames it shows: 0 for A. */
static inline int32_t frame_letter(const frame_def *def) {
    return def->subframe & (SUBFRAME_BRIGHT - 1);
}

/* DeHackEd's "Unknown 1" and "Unknown 2". If x is not 0, a weapon that enters the frame moves
 * there, in whole units. */
typedef struct weapon_offset {
    int32_t x, y;
} weapon_offset;

typedef struct thing_def {
    int32_t editor_number;
    int32_t spawn_frame, see_frame, pain_frame, melee_frame, missile_frame;
    int32_t death_frame, gib_frame, raise_frame;
    int32_t health, reaction_time, pain_chance;
    int32_t speed; /* whole units a step for a walker, fixed point for a missile */
    tp_fixed radius, height;
    int32_t mass, damage, flags;
    /* Nothing is heard, but some sounds take a random number. */
    int32_t see_sound, attack_sound, pain_sound, death_sound, active_sound;
} thing_def;

typedef struct weapon_def {
    int32_t ammo;
    int32_t raise_frame, lower_frame, ready_frame, attack_frame, flash_frame;
} weapon_def;

typedef struct ammo_def {
    int32_t maximum, per_clip;
} ammo_def;

typedef struct misc_def {
    int32_t initial_health, initial_bullets, max_health, max_armor;
    int32_t green_armor_class, blue_armor_class;
    int32_t max_soulsphere, soulsphere_health, megasphere_health;
    int32_t bfg_cells;
    int32_t species_infight; /* 0 or 1 */
} misc_def;

typedef struct definitions {
    thing_def things[THING_TYPE_COUNT];
    frame_def frames[FRAME_COUNT];
    weapon_offset weapon_offsets[FRAME_COUNT];
    weapon_def weapons[WEAPON_KINDS];
    ammo_def ammo[AMMO_KINDS];
    misc_def misc;
} definitions;

extern const thing_def original_things[THING_TYPE_COUNT];
extern const frame_def original_frames[FRAME_COUNT];
extern const char original_sprite_names[SPRITE_COUNT][5];

void definitions_init(definitions *self);

#endif
