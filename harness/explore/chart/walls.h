/* A map's lines, filed by where they are. */
#ifndef EXPLORE_WALLS_H
#define EXPLORE_WALLS_H

#include "explore/chart/lists.h"
#include "explore/chart/vector.h"

typedef struct walls {
    const tp_map *map;
    vector low, high; /* the map's corners */
    int32_t columns, rows;
    lists bins;
} walls;

walls walls_create(const tp_map *map);
void walls_free(walls *self);

/* Whether it stops a body, whatever the heights. */
static inline bool is_wall(const tp_line *line) {
    return line->sectors[0] == TP_NONE || line->sectors[1] == TP_NONE ||
           (line->flags & TP_LINE_BLOCKING);
}

/* Returns false to stop. */
typedef bool line_visitor(void *user, int32_t line);

/* Both return whether every visit did. A line may be visited more than once. */
bool walls_in_square(const walls *self, vector centre, int32_t radius, line_visitor *visit,
                     void *user);
bool walls_across(const walls *self, segment ray, line_visitor *visit, void *user);

#endif
