/* What is asked of the router, and what it answers. */
#ifndef EXPLORE_ROUTE_H
#define EXPLORE_ROUTE_H

#include "explore/chart/chart.h"

typedef enum aim_kind {
    AIM_NONE,
    AIM_LEVER, /* by its index in the chart */
    AIM_KEY,   /* these three are things, by their serial */
    AIM_SUPPLY,
    AIM_BOSS,
    AIM_DEADLY_EXIT, /* a sector */
    AIM_LEDGE,       /* a line that the grid shows no way across */
    AIM_PLACE,       /* a node */
} aim_kind;

typedef struct aim {
    aim_kind kind;
    int32_t id;
} aim;

static inline bool same_aim(aim a, aim b) {
    return a.kind == b.kind && a.id == b.id;
}

/* Costs and prices are in map units of walking. */
enum { UNWANTED = 1 << 29 };

/* The router finds the aim for which the way's cost plus the price is least. */
typedef struct wish {
    int32_t (*price)(void *user, aim what);
    void *user;
    bool wants_places; /* or else no place is priced */
    bool wants_ledges;
    bool keeps_to_plan;  /* it looks only near the way that it found last */
    bool bombards;       /* it can attack a boss with rockets from afar */
    bool hurries;        /* through what hurts */
    int32_t least_price; /* it expects nothing cheaper, and so can stop sooner */
    int32_t leap_speed;  /* how fast it expects to leave a ledge; 0 never leaps */
    int32_t stretch;     /* how much further than a node it expects to reach, up to MOST_STRETCH */
    const uint8_t *mishaps; /* how often the pilot has come to grief, by mishap_slot */
    uint64_t seed;
} wish;

enum { MISHAP_SLOTS = 1 << 16 };

static inline int32_t mishap_slot(vector at) {
    return (at.x >> 5 & 255) | (at.y >> 5 & 255) << 8;
}

/* As much of the way as can be walked now. It ends at the aim, or else at the first lever that the
 * way depends on. */
typedef struct route {
    aim goal;
    int32_t price;
    aim first;      /* where these nodes lead */
    vector target;  /* where that is, if it is a thing */
    int32_t sector; /* which the first lever is to open, or TP_NONE */
    bool crosses;   /* the last step is across the first lever */
    int32_t *nodes; /* two that are not neighbours are joined by a leap */
    size_t node_count;
} route;

#endif
