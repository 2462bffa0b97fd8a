#include "sim/specials/neighbours.h"

enum { HIGHEST_FLOOR_BOUND = -500 * UNIT, ORIGINAL_HIGHER_FLOORS = 21 };

bool next_tagged_sector(const sim *s, int32_t tag, int32_t *sector) {
    while (++*sector < s->level.map.sector_count)
        if (s->level.sectors[*sector].tag == tag)
            return true;
    return false;
}

bool next_idle_sector(const sim *s, int32_t tag, int32_t *sector) {
    while (next_tagged_sector(s, tag, sector))
        if (!s->sectors[*sector].mover)
            return true;
    return false;
}

const tp_line *sector_line(const sim *s, int32_t sector, int32_t index) {
    const level_sector *last = &s->level.sectors[s->level.map.sector_count - 1];
    index += s->level.sectors[sector].first_line;
    return index < last->first_line + last->line_count ? line_at(s, s->level.sector_lines[index])
                                                       : nullptr;
}

int32_t sector_across(const tp_line *line, int32_t sector) {
    return line->flags & TP_LINE_TWO_SIDED ? line->sectors[line->sectors[0] == sector] : TP_NONE;
}

/* The measures of a sector's neighbours, one for each line that leads to one. Start *index at 0. */
static bool next_nearby(const sim *s, int32_t sector, sector_measure measure, int32_t *index,
                        int32_t *value) {
    while (*index < s->level.sectors[sector].line_count) {
        int32_t other = sector_across(sector_line(s, sector, (*index)++), sector);
        if (other == TP_NONE)
            continue;
        const tp_sector_look *look = &s->planes[other];
        *value = measure == MEASURE_FLOOR     ? look->floor
                 : measure == MEASURE_CEILING ? look->ceiling
                                              : look->light;
        return true;
    }
    return false;
}

int32_t least_nearby(const sim *s, int32_t sector, sector_measure measure, int32_t bound) {
    for (int32_t index = 0, value; next_nearby(s, sector, measure, &index, &value);)
        bound = min_int(bound, value);
    return bound;
}

int32_t greatest_nearby(const sim *s, int32_t sector, sector_measure measure, int32_t bound) {
    for (int32_t index = 0, value; next_nearby(s, sector, measure, &index, &value);)
        bound = max_int(bound, value);
    return bound;
}

tp_fixed lowest_floor_nearby(const sim *s, int32_t sector) {
    return least_nearby(s, sector, MEASURE_FLOOR, s->planes[sector].floor);
}

tp_fixed highest_floor_nearby(const sim *s, int32_t sector) {
    return greatest_nearby(s, sector, MEASURE_FLOOR, HIGHEST_FLOOR_BOUND);
}

tp_fixed lowest_ceiling_nearby(const sim *s, int32_t sector) {
    return least_nearby(s, sector, MEASURE_CEILING, INT32_MAX);
}

/* The original lists the higher floors, and the 22nd overwrites the height to compare with. */
tp_fixed next_floor_up(sim *s, int32_t sector) {
    tp_fixed above = s->planes[sector].floor, next = INT32_MAX;
    int32_t count = 0;
    for (int32_t index = 0, floor; next_nearby(s, sector, MEASURE_FLOOR, &index, &floor);) {
        if (floor <= above)
            continue;
        next = min_int(next, floor);
        if (count++ == ORIGINAL_HIGHER_FLOORS) {
            above = floor;
            sim_report(s, "higher-floors-overflow", "sector %d has more than %d higher neighbours",
                       sector, ORIGINAL_HIGHER_FLOORS);
        }
    }
    return count ? next : above;
}
