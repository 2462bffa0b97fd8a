/* All that a search has learnt. Outings only read it; it changes between rounds. */
#ifndef EXPLORE_KNOWLEDGE_H
#define EXPLORE_KNOWLEDGE_H

#include "explore/search/archive.h"
#include "explore/search/history.h"
#include "play/budget.h"

enum { SECTOR_REACHED = 1, SECTOR_SEEN_OPEN = 2 };

/* How far play has got. */
typedef struct coverage {
    uint8_t *sectors; /* the flags above */
    int32_t keys;     /* each that was ever held */
} coverage;

/* The best end so far. */
typedef struct triumph {
    bool found;
    int32_t moment, tic;
    int32_t count; /* of a view */
} triumph;

typedef struct knowledge {
    goal goal;
    const budget *budget; /* its time cuts outings short */
    chart chart;
    history history;
    archive archive;
    table tries; /* by try_key */
    uint8_t mishaps[MISHAP_SLOTS];
    coverage coverage;
    triumph best;
} knowledge;

static inline bool is_view_goal(goal wanted) {
    return wanted >= GOAL_VISPLANES;
}

static inline bool meets_goal(goal wanted, const lever *which) {
    return wanted == GOAL_EXIT
               ? is_exit(which)
               : wanted == GOAL_SECRET_EXIT && which->does.action == TP_ACTION_SECRET_EXIT;
}

static inline bool is_better(triumph a, triumph b) {
    return a.found && (!b.found || a.count > b.count || (a.count == b.count && a.tic < b.tic));
}

enum { ANY_STAGE = 0 };

static inline uint64_t try_key(uint64_t stage, aim what) {
    return hash_with(hash_with(stage, what.kind), what.id);
}

#endif
