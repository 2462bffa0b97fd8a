/* What makes one moment of play different from another, and better than another like it. */
#ifndef EXPLORE_SITUATION_H
#define EXPLORE_SITUATION_H

#include "explore/chart/chart.h"

typedef struct situation {
    uint64_t stage;   /* a hash of what lasts: keys, sectors moved, lines spent, bosses hurt */
    uint64_t place;   /* a hash of the square and the height */
    int32_t progress; /* how much of the former there is */
    int32_t vigour;   /* in points of health, with armour, ammunition and kills counted in */
} situation;

static inline uint64_t hash_with(uint64_t hash, uint32_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15u + 1;
    return hash ^ hash >> 29;
}

uint64_t place_hash(vector at, int32_t z);
situation situation_of(const chart *level, const tp_game *game);

/* Whether any sector of the group will come to rest otherwise than it began. */
bool group_has_changed(const chart *level, const tp_game *game, int32_t group);

#endif
