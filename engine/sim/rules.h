/* How the game versions differ. Play asks about a behaviour, never about a version. */
#ifndef SIM_RULES_H
#define SIM_RULES_H

#include "ticproof/game.h"

typedef struct rules {
    bool melee_counts_radius; /* or else the range is a flat 64 */
    bool grudge_ends_with_death;
    bool demon_bite_is_hitscan;
    bool turbo_floors_always_overshoot;
    bool armor_bonus_is_capped;
    bool things_can_target_themselves;
    bool gibs_stay_solid;
    bool sight_follows_blockmap;
    bool early_walk_specials; /* only those up to 98, and 104; missiles trigger them too */
    bool souls_bounce_off_floors;
    bool bosses_by_episode; /* or else any boss counts in any map 8 */
    bool fourth_episode;
    bool teleport_lands_on_floor;
    bool sky_follows_map;    /* or else Doom II keeps the sky that the game began with */
    bool final_doom_stories; /* or else TNT and Plutonia tell Doom II's */
    bool falling_items;      /* no version's: see tp_game_def */
} rules;

rules rules_of(tp_version version);

#endif
