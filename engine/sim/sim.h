/* One simulation: the world, what it is played on, and working memory that no tic hands on. */
#ifndef SIM_SIM_H
#define SIM_SIM_H

#include "base/angle.h"
#include "base/error.h"
#include "base/tuning.h"
#include "level/level.h"
#include "level/locator.h"
#include "sim/rules.h"
#include "sim/world.h"
#include "ticproof/usage.h"

#include <setjmp.h>

enum { SKILL_BABY = 1, SKILL_EASY, SKILL_MEDIUM, SKILL_HARD, SKILL_NIGHTMARE };

enum {
    MELEE_RANGE = 64 * UNIT,
    AIM_RANGE = 1024 * UNIT,
    BULLET_RANGE = 2048 * UNIT,
    MAX_STEP = 24 * UNIT,
    FLOAT_SPEED = 4 * UNIT,
    EYE_HEIGHT = 41 * UNIT,
};

/* A line from a point, along a vector. */
typedef struct ray {
    tp_fixed x, y, dx, dy;
} ray;

typedef struct intercept {
    tp_fixed fraction; /* of the ray */
    int32_t line;      /* or TP_NONE */
    slot_id thing;
} intercept;

/* The next four are shared rather than local because the original's are. Damage can make its victim
 * move or shoot at once, and the routine that dealt it then goes on with the victim's values. */
typedef struct attempt {
    thing *mover;
    int32_t flags;
    tp_fixed x, y;
    tp_box box;
    int32_t sector;
    tp_fixed floor, ceiling, lowest_floor;
    int32_t ceiling_line;
    bool fits;        /* the gap is tall enough, whether or not the mover is level with it */
    int32_t *touched; /* lines with a special */
    int32_t touched_count;
} attempt;

typedef struct shot {
    thing *shooter, *victim;
    tp_fixed z, slope;
    tp_fixed bullet_slope; /* a whole volley's */
    int32_t damage;
} shot;

typedef struct blast {
    thing *centre, *owner;
    int32_t damage;
} blast;

typedef struct squeeze {
    int32_t crushing, blocked; /* not bool: a spechit overflow puts addresses in both */
} squeeze;

/* An array in the level's memory that grows as needed. */
typedef struct buffer {
    void *data;
    size_t size;
} buffer;

/* A way out of a sector, for sound. */
typedef struct passage {
    int32_t line, sector;
    bool muffles;
} passage;

/* What play looks up often, worked out once for each level. */
typedef struct level_lists {
    int32_t *special_lines, special_line_count;
    int32_t *scrollers, scroller_count;
    passage *passages;
    int32_t *first_passages; /* sector_count + 1 */
    int32_t spot_count, cell_count;
    block_grid grid; /* as the map has it */
    bool has_missing_back_side;
} level_lists;

typedef struct sim {
    world *world;
    /* The arrays in the world's block: */
    tp_sector_look *planes;
    sector_state *sectors;
    tp_side_look *sides;
    int32_t *specials; /* of lines */
    slot_id *cells;    /* the first thing in each blockmap cell */
    button *buttons;
    slot_id *spots;
    int32_t *order; /* who thinks when: a thing's slot, a machine's negated, or 0 if vacant */
    slot *slots;
    int32_t capacity; /* of the last two */
    struct sleepers *sleepers;
    int32_t turn, counted_turns; /* while turns are taken; see wake */

    level level;
    level_lists lists;
    locator locator;
    struct shortlists *shortlists;
    struct crowds *crowds;
    uint32_t sight_routes[1024]; /* by the looker's serial; see sees_through_tree */

    attempt move;
    shot shot;
    blast blast;
    squeeze squeeze;
    ray ray;
    buffer intercepts, sound_stack, teleport_exits;
    int32_t intercept_count;
    int32_t teleport_exit_count; /* TP_NONE when the list must be made again */
    uint64_t *line_marks, *sector_marks, mark;
    int32_t frames_entered, frame_depth;
    tp_usage peaks[TP_TABLE_COUNT]; /* of this tic */

    rules rules;
    tp_settings settings;
    tp_edition edition;
    bool netgame, fast_monsters, monsters_respawn;
    uint32_t spechit_base;
    const tp_content *content;
    zone *memory;
    tp_reporter reporter;
    tp_random_watcher random_watcher;
    int32_t acting;          /* whose turn it is, as in `order`; only that watcher is told */
    definitions definitions; /* the content's, with fast monsters applied */

    tp_error *error;
    jmp_buf escape;
} sim;

/* Ends the tic with an error, for what the original crashes or hangs on. */
[[noreturn]] void sim_stop(sim *s, const char *format, ...) PRINTF_LIKE(2, 3);
/* The same, when s->error is already filled in. */
[[noreturn]] void sim_escape(sim *s);
void sim_report(sim *s, const char *kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* Level memory. These escape if there is none. */
void *sim_allocate(sim *s, size_t count, size_t size);
void *sim_reserve_aligned(sim *s, size_t size); /* not filled; it starts a cache line */
void sim_grow(sim *s, buffer *array, size_t size);

static inline void *sim_reserve(sim *s, buffer *array, size_t size) {
    if (size > array->size)
        sim_grow(s, array, size);
    return array->data;
}

/* Stops where the original divides by zero; `what` names the divisor. */
int32_t sim_divide(sim *s, int32_t dividend, int32_t divisor, const char *what);

extern const uint8_t random_table[256];

[[gnu::cold]] void sim_show_roll(const sim *s, const char *caller);

/* These are macros so that a watcher learns who rolls. */
#define roll(s) roll_for(s, __func__)
#define roll_die(s, sides) roll_die_for(s, sides, __func__)
#define roll_spread(s, bits) roll_spread_for(s, bits, __func__)

static inline int32_t roll_for(sim *s, const char *caller) {
    campaign *c = &s->world->campaign;
    c->random_index = (c->random_index + 1) & 255;
    if (s->random_watcher.watch)
        sim_show_roll(s, caller);
    return random_table[c->random_index];
}

/* From 1 to `sides`. */
static inline int32_t roll_die_for(sim *s, int32_t sides, const char *caller) {
    return roll_for(s, caller) % sides + 1;
}

/* From -255 to 255, most often near 0, times 2^bits. */
static inline int32_t roll_spread_for(sim *s, int bits, const char *caller) {
    int32_t first = roll_for(s, caller);
    return wrap_shift(first - roll_for(s, caller), bits);
}

/* Slot 0 gives the inert thing, which the reference too puts in place of a missing target. */
static inline thing *thing_in(const sim *s, slot_id id) {
    return &s->slots[id].thing;
}

static inline thing *thing_or_null(const sim *s, slot_id id) {
    return id ? thing_in(s, id) : nullptr;
}

static inline slot_id id_of(const sim *s, const void *occupant) {
    return occupant ? (slot_id)((const slot *)occupant - s->slots) : 0;
}

static inline bool is_removed(const thing *t) {
    return t->turn == TP_NONE;
}

/* A removed thing that moves on is linked in again, and still looks as it last did. */
static inline int32_t shown_frame(const thing *t) {
    return t->frame < 0 ? ~t->frame : t->frame;
}

static inline const thing_def *def_of(const sim *s, const thing *t) {
    return &s->definitions.things[t->type];
}

static inline player *player_number(const sim *s, int32_t number) {
    return &s->world->campaign.players[number];
}

static inline player *player_of(const sim *s, const thing *t) {
    return t->player == TP_NONE ? nullptr : player_number(s, t->player);
}

static inline thing *body_of(const sim *s, const player *p) {
    return thing_in(s, p->body);
}

static inline const tp_line *line_at(const sim *s, int32_t line) {
    return &s->level.map.lines[line];
}

static inline bool has_sky(const sim *s, int32_t sector) {
    return s->planes[sector].ceiling_flat == s->content->graphics.assets.sky_flat;
}

#endif
