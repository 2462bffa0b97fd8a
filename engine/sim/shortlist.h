/* The few lines that a box can touch, out of all those in its blockmap cells. Things tread the same
 * ground again and again, so the answers are kept. */
#ifndef SIM_SHORTLIST_H
#define SIM_SHORTLIST_H

#include "sim/blocks.h"

enum { SQUARE_SHIFT = BLOCK_SHIFT - 1, SHORTLIST_COUNT = 4096, SHORTLIST_LENGTH = 15 };

/* It serves every box whose four edges lie in the same squares. Squares divide the blockmap's
 * cells, so all such boxes cover the same cells. */
typedef struct shortlist {
    int32_t count; /* TP_NONE if there are too many lines, or enough special ones to overflow */
    int32_t lines[SHORTLIST_LENGTH]; /* in the order of visit_lines */
} shortlist;

typedef struct shortlists {
    shortlist records[SHORTLIST_COUNT];
    uint64_t keys[SHORTLIST_COUNT]; /* 0 for an unused record */
} shortlists;

static inline uint32_t square_of(tp_fixed at, tp_fixed origin) {
    return (uint32_t)wrap_sub(at, origin) >> SQUARE_SHIFT;
}

void make_shortlist(sim *s, shortlist *list, const tp_box *box);

/* The grid must be intact. */
static inline const shortlist *shortlist_for(sim *s, const tp_box *box) {
    const block_grid *grid = &s->lists.grid;
    uint64_t top = square_of(box->top, grid->y), bottom = square_of(box->bottom, grid->y);
    uint64_t left = square_of(box->left, grid->x), right = square_of(box->right, grid->x);
    uint64_t key = ~(top << 48 | bottom << 32 | left << 16 | right);
    size_t index = (left + right + (bottom + top) * 83) % SHORTLIST_COUNT;
    shortlist *list = &s->shortlists->records[index];
    if (s->shortlists->keys[index] != key) {
        s->shortlists->keys[index] = key;
        make_shortlist(s, list, box);
    }
    return list;
}

#endif
