/* The room above and below a body, and whether it can step from one such place to the next. */
#ifndef EXPLORE_SPAN_H
#define EXPLORE_SPAN_H

#include "explore/chart/grid.h"

/* In whole units. The floor has a range where a sector is on the move. */
typedef struct span {
    int32_t lowest_floor, highest_floor, ceiling;
} span;

static const span boundless = {INT16_MIN, INT16_MIN, INT16_MAX};

static inline span span_of(tp_travel travel) {
    return (span){units_of(travel.lowest_floor), units_of(travel.highest_floor),
                  units_of(travel.highest_ceiling)};
}

static inline span span_within(span a, span b) {
    return (span){max_int(a.lowest_floor, b.lowest_floor),
                  max_int(a.highest_floor, b.highest_floor), min_int(a.ceiling, b.ceiling)};
}

static inline span span_now(const footprint *under, const tp_sector_look *planes) {
    span room = boundless;
    for (int32_t i = 0; i < under->count; i++) {
        const tp_sector_look *look = &planes[under->sectors[i]];
        room = span_within(room, span_of((tp_travel){look->floor, look->floor, look->ceiling}));
    }
    return room;
}

static inline span span_across(const tp_line *line, const tp_sector_look *planes) {
    return span_now(&(footprint){2, {line->sectors[0], line->sectors[1]}}, planes);
}

/* Stairs may be so steep that one stride takes several of them, which the new footprint holds. */
static inline bool can_step(span from, span to, const footprint *onto,
                            const tp_sector_look *planes) {
    span both = span_within(from, to);
    if (both.ceiling - both.lowest_floor < PLAYER_HEIGHT)
        return false;
    for (int32_t z = from.highest_floor; to.lowest_floor - z > STEP_HEIGHT;) {
        int32_t stair = z;
        for (int32_t i = 0; i < onto->count; i++) {
            int32_t floor = units_of(planes[onto->sectors[i]].floor);
            stair = floor - z <= STEP_HEIGHT ? max_int(stair, floor) : stair;
        }
        if (stair == z)
            return false;
        z = stair;
    }
    return true;
}

#endif
