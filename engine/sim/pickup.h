/* Items. What one does goes by its sprite, not its type. */
#ifndef SIM_PICKUP_H
#define SIM_PICKUP_H

#include "sim/sim.h"

void touch_item(sim *s, thing *item, thing *toucher);

/* For surveys: the key that it is, as a player's bit, and whether it is worth a detour. */
int32_t keys_in_item(const sim *s, const thing *item);
bool item_would_help(const sim *s, const player *p, const thing *item);

#endif
