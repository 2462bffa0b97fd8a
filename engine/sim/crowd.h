/* The solid things of a blockmap cell, roughly, in one cache line. One look at it shows that most
 * moves meet nothing there, without following the cell's list. */
#ifndef SIM_CROWD_H
#define SIM_CROWD_H

#include "sim/blocks.h"

enum { CROWD_COUNT = 2048, CROWD_LANES = 8, CROWD_MAX_RADIUS = 256 * UNIT };

typedef uint16_t lanes __attribute__((vector_size(2 * CROWD_LANES)));
typedef int16_t signed_lanes __attribute__((vector_size(sizeof(lanes))));

/* Lengths are in sixteenths of a unit, and wrap. It may still hold what is no longer solid. */
typedef struct crowd {
    lanes right, top, width, slots; /* slot 0 is an empty lane */
} crowd;

/* Each is made when it is asked for, in the place of any other cell's with the same remainder. */
typedef struct crowds {
    crowd records[CROWD_COUNT];
    int32_t cells[CROWD_COUNT]; /* whose each record is, or TP_NONE */
} crowds;

static inline uint16_t rough(tp_fixed length) {
    return (uint16_t)(length >> (FRACTION_BITS - 4));
}

static inline bool fits_in_crowd(const sim *s, const thing *t) {
    return (uint32_t)t->radius <= CROWD_MAX_RADIUS && id_of(s, t) <= UINT16_MAX;
}

static inline void forget_crowds(sim *s) {
    memset(s->crowds->cells, TP_NONE, sizeof s->crowds->cells);
}

/* For when a thing comes to the cell or leaves it. */
static inline void forget_crowd(sim *s, uint32_t cell) {
    s->crowds->cells[cell % CROWD_COUNT] = TP_NONE;
}

/* For when a thing has moved within the cell. */
static inline void update_crowd(sim *s, uint32_t cell, const thing *t) {
    if (s->crowds->cells[cell % CROWD_COUNT] != (int32_t)cell || !fits_in_crowd(s, t))
        return;
    crowd *all = &s->crowds->records[cell % CROWD_COUNT];
    lanes own = (lanes)(all->slots == (uint16_t)id_of(s, t));
    all->right ^= (all->right ^ rough(wrap_add(t->x, t->radius))) & own;
    all->top ^= (all->top ^ rough(wrap_add(t->y, t->radius))) & own;
}

/* Fails if they do not fit in a record. */
bool make_crowd(sim *s, int32_t cell);

/* For tp_game_check: whether the cell's record, if there is one, covers this thing of the cell. */
bool crowd_covers(const sim *s, int32_t cell, const thing *t);

/* What, added to a crowd, gives how far each thing reaches past the mover's left and bottom, and
 * how far it may and still overlap. The sign bit turns a signed comparison into an unsigned one. */
static inline crowd probe_for(const sim *s, const attempt *move) {
    enum { SIGN = 1 << 15, ROUNDING = 2 };
    lanes none = {};
    return (crowd){none + (uint16_t)(SIGN - rough(move->box.left)),
                   none + (uint16_t)(SIGN - rough(move->box.bottom)),
                   none + (uint16_t)(SIGN + rough(2 * move->mover->radius) + ROUNDING),
                   none + (uint16_t)id_of(s, move->mover)};
}

static inline lanes slots_near(const crowd *all, const crowd *probe) {
    signed_lanes limit = (signed_lanes)(all->width + probe->width);
    return all->slots &
           ~(lanes)(((signed_lanes)(all->right + probe->right) > limit) |
                    ((signed_lanes)(all->top + probe->top) > limit) | (all->slots == probe->slots));
}

/* Any one of them, or 0. */
static inline slot_id any_slot(lanes slots) {
    uint64_t halves[2];
    memcpy(halves, &slots, sizeof halves);
    uint64_t half = halves[0] ? halves[0] : halves[1];
    return half ? (uint16_t)(half >> (__builtin_ctzll(half) & ~15)) : 0;
}

/* Looks at four cells, which need not differ, with no branch for each. */
static inline slot_id find_suspect_in(sim *s, const int32_t cells[4], const crowd *probe) {
    lanes found = {};
    for (int i = 0; i < 4; i++) {
        uint32_t index = (uint32_t)cells[i] % CROWD_COUNT;
        if (__builtin_expect(s->crowds->cells[index] != cells[i], 0) && !make_crowd(s, cells[i]))
            return TP_NONE;
        found |= slots_near(&s->crowds->records[index], probe) & (lanes)(found == 0);
    }
    return any_slot(found);
}

/* 0 if the mover surely overlaps no solid thing in the cells that the original searches. Otherwise
 * a thing that it may overlap, which is in one of them but may no longer be solid; or TP_NONE
 * for no answer. The lists must be sound, with no strays. */
static inline slot_id find_suspect(sim *s, const attempt *move) {
    const int32_t width = s->lists.grid.width;
    const tp_box around = on_grid(s, cells_around(s, &move->box, MAX_THING_RADIUS));
    if (!fits_in_crowd(s, move->mover))
        return TP_NONE;
    const crowd probe = probe_for(s, move);
    slot_id suspect = 0;
    for (int32_t y = around.bottom; y <= around.top && !suspect; y += 2) {
        for (int32_t x = around.left; x <= around.right && !suspect; x += 2) {
            int32_t first = y * width + x, east = x < around.right,
                    north = y < around.top ? width : 0;
            suspect = find_suspect_in(
                s, (int32_t[]){first, first + east, first + north, first + east + north}, &probe);
        }
    }
    return suspect;
}

#endif
