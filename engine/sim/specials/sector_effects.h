/* Sector specials. */
#ifndef SIM_SPECIALS_SECTOR_EFFECTS_H
#define SIM_SPECIALS_SECTOR_EFFECTS_H

#include "sim/sim.h"

enum sector_special {
    SECTOR_FLASH = 1,
    SECTOR_FAST_STROBE = 2,
    SECTOR_SLOW_STROBE = 3,
    SECTOR_STROBE_AND_HURT = 4,
    SECTOR_SLIME = 5,
    SECTOR_NUKAGE = 7,
    SECTOR_GLOW = 8,
    SECTOR_SECRET = 9,
    SECTOR_CLOSES_LATER = 10,
    SECTOR_DEADLY_EXIT = 11,
    SECTOR_SLOW_STROBE_IN_STEP = 12,
    SECTOR_FAST_STROBE_IN_STEP = 13,
    SECTOR_OPENS_LATER = 14,
    SECTOR_LAVA = 16,
    SECTOR_FLICKER = 17,
};

void start_sector_effects(sim *s);

/* What the floor does to a player who stands on it. */
void feel_sector(sim *s, player *p, thing *body);

#endif
