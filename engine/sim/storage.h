/* The world's block of memory: its layout, its slots, and copies of it. */
#ifndef SIM_STORAGE_H
#define SIM_STORAGE_H

#include "sim/sim.h"

/* Makes a zeroed world for s->level, with room for a level's first tic. */
void storage_create(sim *s);

/* Between tics, when no pointer to a slot is held: frees the slots that nothing refers to, and
 * grows the block so that the next tic has room. */
void storage_tidy(sim *s);

/* Zeroed, and last in the thinking order. */
thing *storage_add_thing(sim *s);
machine *storage_add_machine(sim *s);

void storage_remove_thing(sim *s, thing *t);
void storage_remove_machine(sim *s, machine *m);

size_t storage_copy_size(const sim *s);
void storage_copy_out(const sim *s, uint8_t *copy);
/* The copy's level must be the one that is loaded. */
void storage_copy_in(sim *s, tp_bytes copy);

#endif
