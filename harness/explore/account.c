#include "explore/account.h"

enum { MOST_DOORS_LISTED = 20 };

int32_t count_sectors_reached(const knowledge *known) {
    int32_t count = 0;
    for (int32_t i = 0; i < known->chart.map->sector_count; i++)
        count += known->coverage.sectors[i] & SECTOR_REACHED;
    return count;
}

int32_t count_exit_lines(const knowledge *known) {
    int32_t count = 0;
    for (size_t i = 0; i < known->chart.lever_count; i++)
        count += meets_goal(known->goal, &known->chart.levers[i]);
    return count;
}

bool is_unopened_door(const knowledge *known, int32_t sector) {
    tp_travel first = known->chart.first_sectors[sector].travel;
    return known->chart.sector_openers.first[sector] && !known->coverage.sectors[sector] &&
           units_of(first.highest_ceiling) - units_of(first.lowest_floor) < PLAYER_HEIGHT;
}

static void print_keys(FILE *out, int32_t keys) {
    static const char *const colours[] = {"blue", "yellow", "red"};
    for (size_t i = 0; i < COUNT_OF(colours); i++)
        if (keys >> i & 1)
            fprintf(out, "%s%s", keys & ((1 << i) - 1) ? ", " : "", colours[i]);
    fputs(keys ? "" : "none", out);
}

/* A line between the door and a sector that was reached, or nullptr. */
static const tp_line *find_threshold(const knowledge *known, int32_t door) {
    const tp_map *map = known->chart.map;
    for (const tp_line *line = map->lines; line < map->lines + map->line_count; line++)
        for (int side = 0; side < 2; side++)
            if (line->sectors[side] == door && line->sectors[!side] != TP_NONE &&
                (known->coverage.sectors[line->sectors[!side]] & SECTOR_REACHED))
                return line;
    return nullptr;
}

static void print_door(FILE *out, const chart *level, int32_t door, const tp_line *threshold) {
    int32_t first = level->sector_openers.entries[level->sector_openers.first[door]].value;
    const lever *opener = &level->levers[first];
    vector middle = middle_of(segment_of(threshold));
    fprintf(out, "  sector %d at (%d, %d), opened by line %d", door, middle.x, middle.y,
            opener->line);
    if (opener->does.keys) {
        fputs(" with the ", out);
        print_keys(out, opener->does.keys);
        fputs(" key", out);
    }
    fputc('\n', out);
}

static void print_doors(FILE *out, const knowledge *known) {
    int32_t count = 0, listed = 0;
    for (int32_t i = 0; i < known->chart.map->sector_count; i++)
        count += is_unopened_door(known, i);
    fprintf(out, "doors never opened: %d\n", count);
    for (int32_t i = 0; i < known->chart.map->sector_count && listed < MOST_DOORS_LISTED; i++) {
        const tp_line *threshold = is_unopened_door(known, i) ? find_threshold(known, i) : nullptr;
        if (threshold && listed == 0)
            fputs("those that it came up to:\n", out);
        if (threshold)
            print_door(out, &known->chart, i, threshold);
        listed += threshold != nullptr;
    }
}

void print_account(FILE *out, const knowledge *known) {
    const chart *level = &known->chart;
    if (!is_view_goal(known->goal) && count_exit_lines(known) == 0)
        fprintf(out, "the map has no line for that exit%s\n",
                known->goal == GOAL_EXIT ? ", so only a boss's death or a deadly floor can end it"
                                         : "");
    fprintf(out, "sectors reached: %d of %d\nkeys held: ", count_sectors_reached(known),
            level->map->sector_count);
    print_keys(out, known->coverage.keys);
    fputc('\n', out);
    print_doors(out, known);
}
