#include "sim/sight.h"

#include "sim/geometry.h"
#include "sim/trace.h"

enum { ON_THE_LINE = 2 };

/* In whole units. For a horizontal line the original compares x with the line's y. */
static inline int sight_side(const ray *r, tp_fixed x, tp_fixed y) {
    if (r->dx == 0)
        return x == r->x ? ON_THE_LINE : x < r->x ? r->dy > 0 : r->dy < 0;
    if (r->dy == 0)
        return x == r->y ? ON_THE_LINE : y <= r->y ? r->dx < 0 : r->dx > 0;
    int32_t left = (r->dy >> FRACTION_BITS) * (wrap_sub(x, r->x) >> FRACTION_BITS);
    int32_t right = (wrap_sub(y, r->y) >> FRACTION_BITS) * (r->dx >> FRACTION_BITS);
    return (right >= left) + (right == left);
}

typedef struct gaze {
    ray path;
    tp_point end;
    window view;
} gaze;

static bool sees_past_line(const sim *s, gaze *g, const tp_line *line) {
    ray along = ray_of(line);
    if (sight_side(&along, g->path.x, g->path.y) == sight_side(&along, g->end.x, g->end.y))
        return true;
    if (line->sectors[1] == TP_NONE || !(line->flags & TP_LINE_TWO_SIDED))
        return false;
    steps step = steps_of(s, line);
    if (!step.floor && !step.ceiling)
        return true;
    opening gap = opening_between(&s->planes[line->sectors[0]], &s->planes[line->sectors[1]]);
    return gap.bottom < gap.top &&
           narrow_window(&g->view, &gap, step, crossing_fraction(&g->path, &along));
}

/* Meeting a line a second time changes nothing, so none is marked. */
static bool sees_across_subsector(const sim *s, gaze *g, const tp_subsector *leaf) {
    const tp_seg *seg = &s->level.map.segs[leaf->first_seg];
    for (int32_t left = leaf->seg_count; left > 0; left--, seg++) {
        const tp_line *line = line_at(s, seg->line);
        if (sight_side(&g->path, line->start.x, line->start.y) !=
                sight_side(&g->path, line->end.x, line->end.y) &&
            !sees_past_line(s, g, line))
            return false;
    }
    return true;
}

typedef struct branch {
    int32_t node;
    uint32_t depth_bit; /* 0 past a route's depth */
} branch;

/* The answer does not depend on the order of the subsectors, so the search begins with the one that
 * last blocked this looker. A route has a bit for each depth at which the far side goes first. */
static bool sees_through_tree(const sim *s, gaze *g, uint32_t *last_route) {
    const tp_map *map = &s->level.map;
    branch waiting[TP_MAX_TREE_DEPTH + 1], at = {map->root, 1};
    int32_t waiting_count = 0;
    uint32_t route = *last_route;
    for (;;) {
        while (at.node >= 0) {
            const tp_node *node = &map->nodes[at.node];
            ray partition = {node->x, node->y, node->dx, node->dy};
            int side = sight_side(&partition, g->path.x, g->path.y) & 1;
            if (side != sight_side(&partition, g->end.x, g->end.y)) {
                side ^= (route & at.depth_bit) != 0;
                waiting[waiting_count++] = (branch){node->children[!side], at.depth_bit};
            }
            at = (branch){node->children[side], at.depth_bit << 1};
        }
        if (!sees_across_subsector(s, g, &map->subsectors[~at.node])) {
            *last_route = route;
            return false;
        }
        if (waiting_count == 0)
            return true;
        at = waiting[--waiting_count];
        route = (route ^ at.depth_bit) & (2 * at.depth_bit - 1);
        at.depth_bit <<= 1;
    }
}

static bool sees_past_intercept(sim *s, intercept hit, void *user) {
    const tp_line *line = line_at(s, hit.line);
    const opening *gap = measure_opening(s, line);
    return gap->bottom < gap->top && narrow_window(user, gap, steps_of(s, line), hit.fraction);
}

bool can_see(sim *s, const thing *looker, const thing *seen) {
    if (sight_is_rejected(s, looker, seen))
        return false;
    tp_fixed eye = wrap_sub(top_of(looker), looker->height >> 2);
    gaze g = {
        .path = {looker->x, looker->y, wrap_sub(seen->x, looker->x), wrap_sub(seen->y, looker->y)},
        .end = position_of(seen),
        .view = {eye, wrap_sub(top_of(seen), eye), wrap_sub(seen->z, eye)},
    };
    if (s->rules.sight_follows_blockmap)
        return trace_path(s, position_of(looker), g.end, TRACE_SIGHT, sees_past_intercept, &g.view);
    return sees_through_tree(s, &g, &s->sight_routes[looker->serial % COUNT_OF(s->sight_routes)]);
}
