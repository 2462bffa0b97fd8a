/* What each aim is worth to an outing. The lower the price, the further it will go for it. */
#ifndef EXPLORE_PRICES_H
#define EXPLORE_PRICES_H

#include "explore/search/outing.h"

enum {
    FRESH_PRICE = 4000, /* a lever that has yet to change anything */
    BOSS_PRICE = 8000,
    NOVEL_PRICE = 12000, /* a lever that no outing has tried, or a place that none has seen */
    IDLE_PRICE = 20000,  /* any other lever */
};

typedef struct price_list {
    const knowledge *known;
    const tp_game *game;
    outing *outing;
    uint64_t stage;
    aim chosen;   /* the only one that is wanted; or AIM_NONE */
    int32_t whim; /* the most that chance adds to a price */
    int32_t supply_price;
    int32_t script_step; /* how much more an aim costs than the next in the script */
} price_list;

/* For a wish; the user is a price_list. */
int32_t price_of(void *user, aim what);

/* Makes it dearer from now on. */
void note_try(price_list *self, aim what);

#endif
