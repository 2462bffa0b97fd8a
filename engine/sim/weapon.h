/* The weapon in a player's hands: its frames, and changing it. */
#ifndef SIM_WEAPON_H
#define SIM_WEAPON_H

#include "sim/sim.h"

static inline bool owns_weapon(const player *p, weapon_kind weapon) {
    return p->weapons >> weapon & 1;
}

/* A patch can lower the weapon with no other to take out. The reference then reads zeros from past
 * the end of its table, and the player is left empty-handed. */
static inline const weapon_def *ready_weapon_def(const sim *s, const player *p) {
    static const weapon_def none = {};
    return p->ready_weapon == WEAPON_UNCHANGED ? &none : &s->definitions.weapons[p->ready_weapon];
}

/* The number that a weapon with this ammo type counts its shots in, or null if there is none. */
const int32_t *ammo_counter(const player *p, int32_t ammo);
/* The count that the ready weapon draws on. */
int32_t *ready_ammo(sim *s, player *p);

void show_overlay(sim *s, player *p, overlay *layer, int32_t frame);
void raise_weapon(sim *s, player *p);
void lower_weapon(sim *s, player *p);

/* Acts on the number key that the command names. */
void request_weapon(const sim *s, player *p, weapon_kind weapon);

void tick_weapon(sim *s, player *p);

#endif
