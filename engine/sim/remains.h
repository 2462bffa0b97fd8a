/* The removed things that something still refers to, and that play can so still read. */
#ifndef SIM_REMAINS_H
#define SIM_REMAINS_H

#include "sim/sim.h"

/* A queue, in an order that slot numbers do not affect. */
typedef struct remains {
    slot *slots;
    slot_id first, last;
} remains;

/* They are queued through their `turn`, so until each is taken it does not count as removed. */
remains find_remains(sim *s);

/* NULL when there are no more. Take them all. */
const thing *take_remains(remains *queue);

#endif
