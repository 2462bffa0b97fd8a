/* The inside of a router. */
#ifndef EXPLORE_FLOOD_H
#define EXPLORE_FLOOD_H

#include "explore/route/corridor.h"
#include "explore/route/queue.h"
#include "explore/route/router.h"
#include "explore/route/span.h"

/* A lever that must be worked before a step can be taken. */
typedef struct need {
    int32_t lever; /* or TP_NONE */
    int32_t sector;
} need;

static const need no_need = {TP_NONE, TP_NONE};

/* What one flood knows of a node. */
typedef struct mark {
    int32_t cost, parent;
    need need;
    int16_t prize; /* 1 + its index, or 0 */
    bool crowded : 1, expanded : 1, planned : 1;
} mark;

/* How the flood came to an aim. */
typedef struct arrival {
    int32_t node;   /* 0 until it has */
    int32_t beyond; /* the node across a line that is walked over, or 0 */
    need need;      /* for that last step */
} arrival;

typedef struct prize {
    aim what;
    vector at;
    int32_t lowest, highest; /* as its floor moves */
} prize;

typedef struct ground {
    span room;
    bool hurts, can_open, flooded;
} ground;

struct router {
    const chart *chart;
    const tp_game *game;
    const tp_sector_look *planes;
    wish wish;

    tp_sector_survey *sectors;
    ground *grounds; /* for each footprint */
    bool *usable;    /* for each lever */
    prize *prizes;
    size_t prize_count;
    prize boss; /* one of them, if any is a boss */

    mark *marks;
    arrival *arrivals; /* for each lever */
    lists stalled;     /* for each sector, the nodes that wait for a lever to open it */
    queue queue;

    int32_t best_total;
    arrival best_arrival;
    route route;
    corridor corridor; /* of the last route's whole plan */
};

static inline const ground *ground_at(const router *self, int32_t at) {
    return &self->grounds[self->chart->grid.nodes[at].footprint];
}

static inline bool is_out_of_bounds(router *self, vector at) {
    return self->wish.keeps_to_plan && !*corridor_block(&self->corridor, at);
}

/* The node at which a body at this place and height best joins the grid, or 0. */
int32_t node_for(const router *self, vector at, int32_t z);

/* Keeps the aim if its price and the cost of the way are the best so far. */
void consider(router *self, aim what, arrival how, int32_t cost);

/* The room at a node if all that can be opened there were. If that takes a lever, it sets *first,
 * and *apart to how far that is from the node `from`. */
span span_opened(router *self, int32_t at, int32_t from, need *first, int32_t *apart);

void consider_vantage(router *self, int32_t at);

/* After a flood that has spread as far as it can. */
void consider_ledges(router *self);

/* Spreads from the node until nothing better can be found, and leaves the best in self->route. */
void flood_from(router *self, int32_t start);

#endif
