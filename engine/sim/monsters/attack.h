/* The ordinary monsters' attacks. One with no target does nothing. */
#ifndef SIM_MONSTERS_ATTACK_H
#define SIM_MONSTERS_ATTACK_H

#include "sim/sim.h"

void face_target(sim *s, thing *t);

void fire_bullets(sim *s, thing *t, int32_t count);

/* Goes back to chasing once the target is dead or hidden, but for a chance out of 256. */
void keep_firing(sim *s, thing *t, int32_t stubbornness);

/* Strikes if it can reach, or else throws. Either may be left out as 0. */
typedef struct attack {
    int32_t die, strength;
    thing_type missile;
    bool without_turning;
} attack;

void strike_or_throw(sim *s, thing *t, attack how);

void demon_bite(sim *s, thing *t);
void launch_homing_missile(sim *s, thing *t);

/* Turns the mancubus, then fires two balls, all in half spreads to the left. */
void mancubus_volley(sim *s, thing *t, int32_t turn, int32_t first, int32_t second);

void charge(sim *s, thing *t);
void spit_soul(sim *s, thing *t, tp_angle angle);

#endif
