/* Doors. */
#ifndef SIM_SPECIALS_DOOR_H
#define SIM_SPECIALS_DOOR_H

#include "sim/specials/effect.h"

tp_fixed open_door_height(const sim *s, int32_t sector);
void start_door(sim *s, int32_t sector, effect what, cause why);

/* The door behind the line that was pressed. Returns whether a new one started. */
bool push_door(sim *s, effect what, cause why);

/* The two that a sector special starts with the level. */
void close_door_later(sim *s, int32_t sector);
void open_door_later(sim *s, int32_t sector);

void tick_door(sim *s, machine *door);

#endif
