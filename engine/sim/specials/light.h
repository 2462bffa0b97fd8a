/* Lights that change. Starting one clears the sector's special. */
#ifndef SIM_SPECIALS_LIGHT_H
#define SIM_SPECIALS_LIGHT_H

#include "sim/specials/effect.h"

enum { FAST_STROBE = 15, SLOW_STROBE = 35 }; /* tics of darkness */

void start_flicker(sim *s, int32_t sector);
void start_flash(sim *s, int32_t sector);
void start_strobe(sim *s, int32_t sector, int32_t dark_tics, bool in_step);
void start_glow(sim *s, int32_t sector);

void change_lights(sim *s, effect what, int32_t tag);
void tick_light(sim *s, machine *light);

#endif
