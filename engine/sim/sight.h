/* Whether one thing can see any part of another. */
#ifndef SIM_SIGHT_H
#define SIM_SIGHT_H

#include "sim/sim.h"

/* The map's own table of sectors that cannot see each other. */
static inline bool sight_is_rejected(const sim *s, const thing *looker, const thing *seen) {
    uint64_t bit =
        (uint64_t)looker->sector * (uint64_t)s->level.map.sector_count + (uint64_t)seen->sector;
    return bit / 8 < s->level.reject.size && (s->level.reject.data[bit / 8] >> (bit % 8) & 1);
}

bool can_see(sim *s, const thing *looker, const thing *seen);

#endif
