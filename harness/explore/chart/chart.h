/* What the search knows of a level before it plays: where a body fits, and which lines do what.
 * It never changes, so threads share it. */
#ifndef EXPLORE_CHART_H
#define EXPLORE_CHART_H

#include "explore/chart/grid.h"

/* A body can stand this far from the nearest node. */
enum { MOST_STRETCH = 14 };

/* How far off the player opens fire on a boss. */
enum { BOSS_RANGE = 1280 };

/* A line that the player can set off. */
typedef struct lever {
    int32_t line;
    segment place;
    tp_line_survey does;
    int32_t group;  /* the levers of one tag, or of one door, work the same sectors */
    vector exit;    /* a teleporter's */
    bool teleports; /* to that exit */
} lever;

typedef struct chart {
    const tp_map *map;
    walls walls;
    grid grid;
    lever *levers;
    size_t lever_count;
    int32_t group_count;
    lists group_sectors;
    lists sector_openers; /* the levers that open or lower each sector */
    lists node_levers;    /* those that might be worked from each node, or by a step from it */
    bool *beside_portal;  /* for each node: a step from it may teleport, or end the level */
    bool *in_the_open; /* for each node: its eight neighbours share its footprint, and no lever is
                          near */
    bool *passed_over; /* for each node: it is so far in the open that a flood strides over it */
    tp_sector_survey *first_sectors; /* as the search begins */
    bool has_bosses, has_monsters;
} chart;

/* The game must keep its level for as long as the chart lasts. */
chart chart_create(tp_game *game);
void chart_free(chart *self);

static inline bool is_exit(const lever *which) {
    return which->does.action == TP_ACTION_EXIT || which->does.action == TP_ACTION_SECRET_EXIT;
}

/* Whether a player who stands at `from`, at height z, could use or shoot the lever as things are
 * now, and which point to face. `stretch` lengthens the arm. */
bool chart_can_work(const chart *self, const tp_game *game, const lever *which, vector from,
                    int32_t z, int32_t stretch, vector *face);

#endif
