/* The map's things: placing them, and bringing them back. */
#ifndef SIM_POPULATE_H
#define SIM_POPULATE_H

#include "sim/sim.h"

/* 0 if there is none. */
int32_t type_with_editor_number(const definitions *defs, int32_t number);
bool is_doom2_monster(int32_t number);

void populate_level(sim *s);

/* In the second deathmatch mode, items come back after half a minute. */
void queue_item_respawn(sim *s, const thing *t);
void respawn_items(sim *s);

/* Each tic for a corpse, when monsters respawn. */
void tick_corpse(sim *s, thing *corpse);

static inline tp_angle facing(int32_t degrees) {
    return ANGLE_45 * (tp_angle)(degrees / 45);
}

static inline start start_of(const map_thing *record) {
    return (start){record->x, record->y, record->angle, record->type, record->options};
}

#endif
