/* Momentum, friction and gravity. */
#ifndef SIM_PHYSICS_H
#define SIM_PHYSICS_H

#include "sim/sim.h"

static inline bool is_at_rest(const thing *t) {
    return !(t->speed_x | t->speed_y | t->speed_z | (t->z ^ t->floor) | (t->flags & FLAG_CHARGING));
}

/* One tic's motion. The thing may be removed by it. */
void apply_physics(sim *s, thing *t);

#endif
