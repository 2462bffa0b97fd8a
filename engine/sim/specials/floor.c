#include "sim/specials/floor.h"

#include "sim/specials/mover.h"
#include "sim/specials/neighbours.h"

enum {
    FLOOR_SPEED = UNIT,
    FAST_SPEED = 4 * UNIT,
    FLOOR_GAP = 8 * UNIT,
    /* The original leaves a step's crush flag unset. This is neither false nor true, so a step
     * hurts what is in its way, but also backs off. */
    STAIRS_CRUSH = 10,
    MISSING_DONUT_FLAT = 0x16,
};

static machine *add_floor(sim *s, int32_t sector, int32_t mode, tp_fixed speed, tp_fixed goal) {
    machine *floor = start_mover(s, MACHINE_FLOOR, mode, sector);
    floor->direction = mode <= FLOOR_TO_LOWEST_AND_CHANGE ? DOWN : UP;
    floor->speed = speed;
    floor->low = floor->high = goal;
    return floor;
}

/* Texture 0, which stands for none, counts with its own height. */
static tp_fixed shortest_lower_texture(const sim *s, int32_t sector) {
    tp_fixed shortest = INT32_MAX;
    for (int32_t i = 0; i < s->level.sectors[sector].line_count; i++) {
        const tp_line *line = sector_line(s, sector, i);
        for (int side = 0; side < 2 && (line->flags & TP_LINE_TWO_SIDED); side++) {
            int32_t texture = line->sides[side] == TP_NONE ? 0 : s->sides[line->sides[side]].lower;
            shortest =
                min_int(shortest, to_fixed(s->content->graphics.assets.textures[texture].height));
        }
    }
    return shortest;
}

static tp_fixed floor_goal(sim *s, int32_t sector, effect what) {
    const tp_sector_look *look = &s->planes[sector];
    switch (what.mode) {
    case FLOOR_TO_HIGHEST: {
        tp_fixed goal = highest_floor_nearby(s, sector);
        bool stops_short =
            what.fast && (goal != look->floor || s->rules.turbo_floors_always_overshoot);
        return wrap_add(goal, stops_short ? FLOOR_GAP : 0);
    }
    case FLOOR_TO_LOWEST:
    case FLOOR_TO_LOWEST_AND_CHANGE:
        return lowest_floor_nearby(s, sector);
    case FLOOR_TO_CEILING:
    case FLOOR_CRUSH:
        return wrap_sub(least_nearby(s, sector, MEASURE_CEILING, look->ceiling),
                        what.mode == FLOOR_CRUSH ? FLOOR_GAP : 0);
    case FLOOR_TO_NEXT:
        return next_floor_up(s, sector);
    case FLOOR_BY_TEXTURE:
        return wrap_add(look->floor, shortest_lower_texture(s, sector));
    default:
        return wrap_add(look->floor, to_fixed(what.amount));
    }
}

/* The original bounds this search by the line count of whichever neighbour it looked at last. */
static void take_look_of_goal(const sim *s, machine *floor) {
    floor->flat = s->planes[floor->sector].floor_flat;
    for (int32_t i = 0, last = floor->sector; i < s->level.sectors[last].line_count; i++) {
        const tp_line *line = sector_line(s, floor->sector, i);
        int32_t other = line ? sector_across(line, floor->sector) : TP_NONE;
        if (other == TP_NONE)
            continue;
        last = other;
        if (s->planes[other].floor == floor->low) {
            floor->flat = s->planes[other].floor_flat;
            floor->special = s->sectors[other].special;
            return;
        }
    }
}

void start_floor(sim *s, int32_t sector, effect what, cause why) {
    machine *floor = add_floor(s, sector, what.mode, what.fast ? FAST_SPEED : FLOOR_SPEED,
                               floor_goal(s, sector, what));
    floor->crush = what.mode == FLOOR_CRUSH;
    if (what.mode == FLOOR_TO_LOWEST_AND_CHANGE)
        take_look_of_goal(s, floor);
    if (what.mode == FLOOR_BY_AMOUNT_AND_CHANGE) {
        int32_t model = line_at(s, why.line)->sectors[0];
        s->planes[sector].floor_flat = s->planes[model].floor_flat;
        s->sectors[sector].special = s->sectors[model].special;
    }
}

/* A step that is already moving is passed over, but its rise still counts. */
static bool find_next_step(const sim *s, int32_t *sector, tp_fixed *height, tp_fixed rise) {
    for (int32_t i = 0; i < s->level.sectors[*sector].line_count; i++) {
        const tp_line *line = sector_line(s, *sector, i);
        int32_t next = sector_across(line, *sector);
        if (line->sectors[0] != *sector || next == TP_NONE ||
            s->planes[next].floor_flat != s->planes[*sector].floor_flat)
            continue;
        *height = wrap_add(*height, rise);
        if (!s->sectors[next].mover) {
            *sector = next;
            return true;
        }
    }
    return false;
}

/* The search for the next flight goes on from the last step, wherever in the map that is. */
bool build_stairs(sim *s, effect what, int32_t tag) {
    bool started = false;
    tp_fixed rise = to_fixed(what.amount), speed = what.fast ? FAST_SPEED : FLOOR_SPEED / 4;
    for (int32_t sector = TP_NONE; next_idle_sector(s, tag, &sector); started = true) {
        tp_fixed height = wrap_add(s->planes[sector].floor, rise);
        do
            add_floor(s, sector, FLOOR_STEP, speed, height)->crush = STAIRS_CRUSH;
        while (find_next_step(s, &sector, &height, rise));
    }
    return started;
}

/* The pillar sinks and the ring around it rises, both to the floor outside the ring. */
static void start_donut(sim *s, int32_t pillar, int32_t ring) {
    for (int32_t i = 0; i < s->level.sectors[ring].line_count; i++) {
        int32_t outside = sector_line(s, ring, i)->sectors[1];
        if (outside == pillar)
            continue;
        tp_sector_look goal = {.floor_flat = MISSING_DONUT_FLAT};
        if (outside == TP_NONE)
            sim_report(s, "donut-overflow", "the ring around sector %d has no sector outside",
                       pillar);
        else
            goal = s->planes[outside];
        add_floor(s, ring, FLOOR_DONUT_RING, FLOOR_SPEED / 2, goal.floor)->flat = goal.floor_flat;
        add_floor(s, pillar, FLOOR_TO_HIGHEST, FLOOR_SPEED / 2, goal.floor);
        return;
    }
}

bool start_donuts(sim *s, int32_t tag) {
    bool started = false;
    for (int32_t pillar = TP_NONE; next_idle_sector(s, tag, &pillar); started = true) {
        const tp_line *line = sector_line(s, pillar, 0);
        int32_t ring = line ? sector_across(line, pillar) : TP_NONE;
        if (ring == TP_NONE) {
            sim_report(s, "donut-overflow", "the first line of sector %d leads to no ring", pillar);
            return true;
        }
        start_donut(s, pillar, ring);
    }
    return started;
}

void tick_floor(sim *s, machine *floor) {
    if (move_plane(s, floor, PLANE_FLOOR, floor->crush) != ARRIVED)
        return;
    if (floor->mode == FLOOR_TO_LOWEST_AND_CHANGE || floor->mode == FLOOR_DONUT_RING) {
        /* Two of the original's bugs make up a flat number. */
        s->planes[floor->sector].floor_flat =
            clamp_int(floor->flat, 0, s->content->graphics.assets.flat_count - 1);
        s->sectors[floor->sector].special = floor->special;
    }
    finish_mover(s, floor);
}
