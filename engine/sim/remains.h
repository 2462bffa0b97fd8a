/* The removed things that something still refers to, and that play can so still read. */
#ifndef SIM_REMAINS_H
#define SIM_REMAINS_H

#include "sim/sim.h"

/* A queue, in an order that slot numbers do not affect. */
typedef struct remains {
    slot *slots;
    slot_id first, last;
} remains;

enum { QUEUED = TP_NONE - 1 }; /* less the next one's slot */

static inline void reach(remains *queue, slot_id id) {
    if (__builtin_expect(!is_removed(&queue->slots[id].thing), 1))
        return;
    queue->slots[id].thing.turn = QUEUED;
    if (queue->last)
        queue->slots[queue->last].thing.turn = QUEUED - id;
    else
        queue->first = id;
    queue->last = id;
}

/* Lists lead to removed things only once they are tangled. */
static inline void reach_from(remains *queue, const thing *t, bool through_lists) {
    reach(queue, t->target);
    reach(queue, t->tracer);
    if (!through_lists)
        return;
    reach(queue, t->block_next);
    reach(queue, t->block_previous);
    reach(queue, t->sector_next);
    reach(queue, t->sector_previous);
}

/* They are queued through their `turn`, so until each is taken it does not count as removed. */
remains find_remains(sim *s);
/* The same, for a caller who has already reached from each thing in the thinking order. */
remains complete_remains(sim *s, remains queue);

/* nullptr when there are no more. Take them all. */
const thing *take_remains(remains *queue);

#endif
