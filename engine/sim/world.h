/* All that changes in play. Every member is an int32 and every link an index, so there is no
 * padding and nothing to patch: a copy is a snapshot. */
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "content/numbers.h"
#include "ticproof/game.h"

/* Things and machines share one pool of slots. Slot 0 stands for none, and holds an inert thing. */
typedef int32_t slot_id;

enum { NO_DIRECTION = 8 }; /* the others count eighths of a turn from the east */

typedef struct thing {
    /* These lead in the order of the hashes, so that gathering them is a copy. */
    int32_t type;
    int32_t frame; /* once it has entered FRAME_NONE, the complement of its last one */
    int32_t tics;
    tp_fixed x, y, z;
    tp_angle angle;
    tp_fixed speed_x, speed_y, speed_z;
    tp_fixed floor, ceiling; /* the tightest over all the sectors that it touches */
    tp_fixed radius, height;
    int32_t flags, health;
    int32_t direction, steps; /* its walk; a corpse counts the tics until it respawns in `steps` */
    int32_t reaction_time;
    int32_t grudge; /* tics before it will turn on somebody else */
    int32_t serial; /* counts a level's things from 1; hashes use it in place of a slot */
    int32_t sector;
    int32_t origin;    /* its record in the map, or TP_NONE */
    int32_t player;    /* or TP_NONE; a voodoo doll shares its player with the real body */
    int32_t next_look; /* the player whom it looks for first */

    slot_id target, tracer;
    slot_id block_next, block_previous, sector_next, sector_previous;
    /* Its place in the thinking order. TP_NONE once removed: it then keeps its last values for as
     * long as anything refers to it. */
    int32_t turn;
} thing;

typedef enum machine_kind {
    MACHINE_DOOR,
    MACHINE_FLOOR,
    MACHINE_LIFT,
    MACHINE_CEILING,
    MACHINE_FLICKER,
    MACHINE_FLASH,
    MACHINE_STROBE,
    MACHINE_GLOW,
} machine_kind;

/* What moves a sector's floor or ceiling, or its light, between `low` and `high`. */
typedef struct machine {
    int32_t kind, mode, countdown, sector, tag;
    int32_t direction; /* 1 up, -1 down, 0 waiting */
    int32_t speed, low, high;
    int32_t wait;
    int32_t crush;
    int32_t stopped;
    int32_t unlisted;      /* a ceiling past the original's 30 */
    int32_t flat, special; /* what a floor changes to on arrival */
    int32_t turn;
} machine;

typedef union slot {
    thing thing;
    machine machine;
    slot_id next_free;
    struct {
        int32_t before[2], left;
    } timer; /* a thing's tics, or a machine's countdown */
} slot;

static_assert(offsetof(slot, timer.left) == offsetof(thing, tics) &&
                  offsetof(slot, timer.left) == offsetof(machine, countdown),
              "the timers do not line up");

typedef enum life { LIFE_ALIVE, LIFE_DEAD, LIFE_REBORN } life;

typedef enum power {
    POWER_INVULNERABILITY,
    POWER_BERSERK, /* counts up */
    POWER_INVISIBILITY,
    POWER_RADIATION_SUIT,
    POWER_AREA_MAP,
    POWER_GOGGLES,
    POWER_KINDS,
} power;

/* A player's keys are a bit for each colour's card, then one for each skull. */
typedef enum key_colour { KEY_BLUE, KEY_YELLOW, KEY_RED, KEY_COLOURS } key_colour;

/* A bit for each colour of which the keys have the card or the skull. */
static inline int32_t colours_of(int32_t keys) {
    return (keys | keys >> KEY_COLOURS) & ((1 << KEY_COLOURS) - 1);
}

/* No demo holds a cheat, but a patched weapon can spend these bits as its ammunition. */
enum cheat { CHEAT_NO_CLIP = 1, CHEAT_GOD = 2, CHEAT_NO_MOMENTUM = 4 };

typedef struct overlay {
    int32_t frame, tics; /* hidden at FRAME_NONE */
    tp_fixed x, y;
} overlay;

typedef struct player {
    int32_t life;
    slot_id body, attacker;
    int32_t forward, side, turn, buttons; /* this tic's command */
    int32_t attack_held, use_held;        /* any number, once a patched weapon spends them */
    tp_fixed view_z, view_height, view_rise, bob;
    int32_t health, armor, armor_class;
    int32_t powers[POWER_KINDS];
    int32_t keys, weapons, backpack;
    int32_t ready_weapon, next_weapon;
    /* The amounts, then the maxima: a patched weapon's ammo number runs on into those. */
    int32_t ammo[2 * AMMO_KINDS];
    int32_t cheats, refire;
    int32_t damage_flash, bonus_flash, extra_light, fixed_colormap;
    int32_t visited_secret;
    overlay gun, flash;
    tp_score score;
} player;

static inline bool is_invulnerable(const player *p) {
    return p->powers[POWER_INVULNERABILITY] || (p->cheats & CHEAT_GOD);
}

typedef struct sector_state {
    int32_t special;
    slot_id mover, heard, first_thing;
} sector_state;

typedef struct button {
    int32_t countdown; /* 0 in an unused record */
    int32_t line, part, texture;
} button;

typedef struct start {
    int32_t x, y, degrees;
    int32_t number; /* the player's, from 1; 0 if no map has had this start */
    int32_t options;
} start;

/* The gap through a two-sided line. */
typedef struct opening {
    tp_fixed lower_floor, bottom, top, range;
} opening;

typedef struct block_grid {
    tp_fixed x, y;
    int32_t width, height;
} block_grid;

typedef enum level_exit { EXIT_NONE, EXIT_NORMAL, EXIT_SECRET } level_exit;

enum { KEPT_BODIES = 32, ITEM_QUEUE_SIZE = 128, MAX_DEATHMATCH_STARTS = 10 };

/* What outlives a level. */
typedef struct campaign {
    int32_t tic, random_index;
    int32_t episode, map;
    int32_t animation_time;
    int32_t brain_spits; /* alternates; on easy skills it skips every other cube */
    player players[TP_MAX_PLAYERS];
    start starts[TP_MAX_PLAYERS];

    /* The original's leftovers: values that one routine sets and a later one reads unawares. */
    int32_t on_ground;     /* a player who has just teleported bobs by the last player's */
    tp_fixed attack_range; /* decides the puff behind a homing missile */
    opening opening;       /* a two-sided line with no back side has the last one's */
} campaign;

/* The head of the world's block. The arrays that the level sizes follow it. */
typedef struct world {
    campaign campaign;
    int32_t time;
    int32_t kills, items, secrets;
    int32_t unclaimed_kills; /* no rule reads it */
    int32_t exit;
    int32_t met_unknown_special; /* so that it is reported once */
    block_grid grid;             /* here, since an intercepts overflow overwrites it */
    int32_t tangled;    /* a sector's or a cell's list of things has been broken; see leave_lists */
    int32_t has_strays; /* a thing may be outside the cell that lists it; no rule reads it */

    int32_t deathmatch_start_count, deathmatch_starts[MAX_DEATHMATCH_STARTS]; /* map records */
    int32_t body_count;
    slot_id bodies[KEPT_BODIES];
    int32_t item_head, item_tail;
    struct taken_item {
        int32_t origin, time;
    } taken_items[ITEM_QUEUE_SIZE];
    int32_t spot_count, next_spot; /* where the brain aims its cubes */
    int32_t button_count;          /* no record past these is in use */
    int32_t soul_count, lift_count, ceiling_count, listed_ceiling_count;

    int32_t last_serial;
    int32_t slot_count, removed_count;
    slot_id first_free;
    int32_t turn_count, vacant_turns;
} world;

#endif
