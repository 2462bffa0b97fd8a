/* Teleporters. */
#ifndef SIM_SPECIALS_TELEPORT_H
#define SIM_SPECIALS_TELEPORT_H

#include "sim/sim.h"

/* To the first exit in the first tagged sector that has one, unless the way is barred. */
void teleport(sim *s, thing *t, int32_t tag);

#endif
