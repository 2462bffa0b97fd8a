/* Items. What one does goes by its sprite, not its type. */
#ifndef SIM_PICKUP_H
#define SIM_PICKUP_H

#include "sim/sim.h"

void touch_item(sim *s, thing *item, thing *toucher);

#endif
