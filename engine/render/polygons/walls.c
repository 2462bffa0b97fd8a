/* One seg: its walls, the flats in front of it, and what it leaves open. */
#include "render/polygons/view.h"
#include "render/segs.h"

#include <math.h>
#include <string.h>

/* A wall while it is drawn. */
typedef struct facing {
    polygons *view;
    const wall *wall;
    strip open; /* in its columns */
    const tp_sector_look *front, *back;
    const tp_side_look *side;
    int32_t flags;
    tp_fixed ceiling; /* the front's, but between two skies the back's */
    bool closed;
    tp_fixed highest, lowest; /* where the flats that it has drawn begin: they cover its walls */
} facing;

static trapezoid columns_between(const wall *of, edge top, edge bottom) {
    return (trapezoid){of->left, of->right, top, bottom};
}

static edge edge_of(const facing *self, tp_fixed height) {
    return wall_edge(self->view, self->wall, units(height));
}

static strip open_between(const facing *self, edge top, edge bottom) {
    return view_clip(self->view, self->open, columns_between(self->wall, top, bottom));
}

static int32_t texture_height(const polygons *view, int32_t texture) {
    return view->assets->textures[texture].height;
}

/* A flat that goes on unchanged behind the wall is left for a later wall to draw. These two return
 * the edge of what they have covered. */
static edge draw_floor(facing *self) {
    const tp_sector_look *front = self->front, *back = self->back;
    bool goes_on = !self->closed && back->floor == front->floor &&
                   back->floor_flat == front->floor_flat && back->light == front->light;
    if (goes_on || front->floor >= self->view->scene->z)
        return NO_BOTTOM;
    self->lowest = front->floor;
    edge border = edge_of(self, front->floor);
    draw_flat(self->view, front->floor_flat, front->floor, front->light,
              open_between(self, border, NO_BOTTOM));
    return border;
}

static edge draw_ceiling(facing *self) {
    const tp_sector_look *front = self->front, *back = self->back;
    bool goes_on = !self->closed && back->ceiling == self->ceiling &&
                   back->ceiling_flat == front->ceiling_flat && back->light == front->light;
    bool sky = front->ceiling_flat == self->view->assets->sky_flat;
    if (goes_on || (front->ceiling <= self->view->scene->z && !sky))
        return NO_TOP;
    self->highest = max_int(self->ceiling, self->lowest);
    edge border = edge_of(self, self->highest);
    draw_flat(self->view, front->ceiling_flat, front->ceiling, front->light,
              open_between(self, NO_TOP, border));
    return border;
}

/* Where a height shows, unless the flats cover it. */
static edge edge_within(const facing *self, tp_fixed height) {
    return edge_of(self, clamp_int(height, self->lowest, self->highest));
}

/* Walls stand a little off their true place. Where no flat meets one, it reaches a point further,
 * or there could be a crack. */
static edge outer_edge(const facing *self, tp_fixed height, bool meets_flat, int32_t downwards) {
    edge border = edge_within(self, height);
    if (!meets_flat && self->ceiling >= self->front->floor)
        border.origin += (double)downwards * self->view->height / TP_SCREEN_HEIGHT;
    return border;
}

static edge top_edge(const facing *self) {
    return outer_edge(self, self->ceiling, self->highest != INT32_MAX, -1);
}

static edge bottom_edge(const facing *self) {
    return outer_edge(self, self->front->floor, self->lowest != INT32_MIN, 1);
}

static void draw_solid(const facing *self, int32_t texture, edge top, edge bottom,
                       double pegged_at) {
    strip where = open_between(self, top, bottom);
    if (where.count > 0)
        draw_wall(self->view, self->wall, self->front,
                  (texel_source){SOURCE_SOLID_WALL, texture, 0},
                  pegged_at + units(self->side->y_offset), where);
}

static void draw_middle(const facing *self) {
    int32_t texture = self->side->middle;
    if (texture)
        draw_solid(self, texture, top_edge(self), bottom_edge(self),
                   self->flags & TP_LINE_LOWER_UNPEGGED
                       ? units(self->front->floor) + texture_height(self->view, texture)
                       : units(self->ceiling));
}

static void draw_steps(const facing *self, trapezoid *gap) {
    const tp_sector_look *back = self->back;
    tp_fixed step = back->floor;
    if (self->side->upper && back->ceiling < self->ceiling) {
        draw_solid(self, self->side->upper, top_edge(self), edge_within(self, back->ceiling),
                   self->flags & TP_LINE_UPPER_UNPEGGED
                       ? units(self->ceiling)
                       : units(back->ceiling) + texture_height(self->view, self->side->upper));
        gap->top = edge_of(self, back->ceiling);
        step = min_int(step, back->ceiling);
    }
    if (self->side->lower && back->floor > self->front->floor) {
        draw_solid(self, self->side->lower, edge_within(self, step), bottom_edge(self),
                   units(self->flags & TP_LINE_LOWER_UNPEGGED ? self->ceiling : back->floor));
        gap->bottom = edge_of(self, back->floor);
    }
}

/* Swaps the open parts in the wall's columns for the gaps. */
static void narrow(const facing *self, trapezoid gap) {
    strip *all = &self->view->open, *kept = &self->view->spare[1];
    kept->count = 0;
    strip_add_clipped(kept, (strip){self->open.parts, 1},
                      (trapezoid){0, gap.left, NO_TOP, NO_BOTTOM});
    if (!self->closed)
        strip_add_clipped(kept, self->open, gap);
    trapezoid *after = self->open.parts + self->open.count;
    strip_add_clipped(kept, (strip){after - 1, 1},
                      (trapezoid){gap.right, self->view->width, NO_TOP, NO_BOTTOM});
    memmove(self->open.parts + kept->count, after,
            (size_t)(all->parts + all->count - after) * sizeof *after);
    memcpy(self->open.parts, kept->parts, (size_t)kept->count * sizeof *after);
    all->count += kept->count - self->open.count;
}

/* The height of a masked texture's top row. */
static double masked_top(const polygons *view, const tp_seg *seg) {
    const tp_sector_look *front = &view->scene->sectors[seg->front];
    const tp_sector_look *back = &view->scene->sectors[seg->back];
    const tp_side_look *side = &view->scene->sides[seg->side];
    double pegged_at =
        view->map->lines[seg->line].flags & TP_LINE_LOWER_UNPEGGED
            ? units(max_int(front->floor, back->floor)) + texture_height(view, side->middle)
            : units(min_int(front->ceiling, back->ceiling));
    return pegged_at + units(side->y_offset);
}

/* Links a new part in before `next`, and returns it; or `next`, after a failure. */
static int32_t add_masked_part(polygons *view, trapezoid area, int32_t next) {
    masked_part *part = pile_extend(view, &view->masked_parts, 1, sizeof *part);
    if (!part)
        return next;
    *part = (masked_part){area, next};
    return view->masked_parts.count - 1;
}

static int32_t postpone_masked(const facing *self, strip gaps) {
    polygons *view = self->view;
    if (!self->back || !self->side->middle)
        return TP_NONE;
    double top = masked_top(view, self->wall->seg);
    double bottom = top - texture_height(view, self->side->middle);
    strip where = view_clip(view, gaps,
                            columns_between(self->wall, wall_edge(view, self->wall, top),
                                            wall_edge(view, self->wall, bottom)));
    int32_t first = TP_NONE;
    for (int32_t i = 0; i < where.count; i++)
        first = add_masked_part(view, where.parts[i], first);
    return first;
}

void draw_masked_columns(polygons *view, const occluder *of, int32_t left, int32_t right) {
    const tp_seg *seg = of->wall.seg;
    for (int32_t i = of->first_masked, next; i != TP_NONE; i = next) {
        masked_part *part = (masked_part *)view->masked_parts.items + i;
        trapezoid due = part->area, beyond = part->area;
        next = part->next;
        due.left = max_int(due.left, left);
        beyond.left = due.right = min_int(due.right, right);
        if (due.left >= due.right)
            continue;
        draw_wall(view, &of->wall, &view->scene->sectors[seg->front],
                  (texel_source){SOURCE_MASKED_WALL, view->scene->sides[seg->side].middle, 0},
                  masked_top(view, seg), (strip){&due, 1});
        part->area.right = due.left;
        if (beyond.left < beyond.right) {
            int32_t added = add_masked_part(view, beyond, next);
            ((masked_part *)view->masked_parts.items)[i].next = added;
        }
    }
}

static void set_outline(const facing *self, occluder *out) {
    const tp_sector_look *front = self->front, *back = self->back;
    tp_fixed eye = self->view->scene->z;
    out->sill = INT32_MAX;
    out->lintel = INT32_MIN;
    if (self->closed)
        return;
    if (front->floor > back->floor)
        out->sill = front->floor;
    else if (back->floor <= eye && !self->side->middle)
        out->sill = INT32_MIN;
    if (front->ceiling < back->ceiling)
        out->lintel = front->ceiling;
    else if (back->ceiling >= eye && !self->side->middle)
        out->lintel = INT32_MAX;
}

static void remember(const facing *self) {
    polygons *view = self->view;
    strip gaps = strip_within(view->open, self->wall->left, self->wall->right);
    occluder next = {.wall = *self->wall,
                     .first_gap = view->gaps.count,
                     .gap_count = gaps.count,
                     .first_masked = postpone_masked(self, gaps)};
    set_outline(self, &next);
    trapezoid *copy = pile_extend(view, &view->gaps, gaps.count, sizeof *copy);
    occluder *stored = copy ? pile_extend(view, &view->occluders, 1, sizeof *stored) : nullptr;
    if (!stored)
        return;
    memcpy(copy, gaps.parts, (size_t)gaps.count * sizeof *copy);
    *stored = next;
}

static edge edge_through(const wall *on, const double ends[2]) {
    double slope = (ends[1] - ends[0]) / max_int(on->right - 1 - on->left, 1);
    return (edge){slope, ends[0] - slope * on->left};
}

/* The original's step in scale from column to column is cut to 16 bits, which tilts distant walls.
 */
static double with_original_step(const polygons *view, const wall *on, const double nearness[2]) {
    double unit = max_int(on->right - 1 - on->left, 1) / (view->focal_y * UNIT);
    return nearness[0] + trunc((nearness[1] - nearness[0]) / unit) * unit;
}

/* The depth at each end is kept within the original's limits, so it is never 0 or behind the eye.
 */
static void measure_wall(const polygons *view, wall *on) {
    const double nearest = 1 / 2.5, furthest = 1 / 40960.0;
    const tp_scene *scene = view->scene;
    tp_point start = on->seg->start;
    seg_plane plane = seg_plane_of(scene, on->seg, direction_of(scene, start.x, start.y));
    double ahead = units(sine(plane.facing)), aside = units(cosine(plane.facing));
    double nearness[2], along[2];
    for (int32_t end = 0; end < 2; end++) {
        double leftwards = (view->centre_x - (end ? on->right - 1 : on->left)) * view->ray_step;
        double found = (ahead + aside * leftwards) / units(max_int(plane.distance, 1));
        nearness[end] = found < furthest ? furthest : found > nearest ? nearest : found;
        along[end] = (aside - ahead * leftwards) * (found > nearest ? nearest / found : 1);
    }
    if (view->original_size) {
        double tilted = with_original_step(view, on, nearness);
        along[1] *= tilted / nearness[1];
        nearness[1] = tilted;
    }
    on->nearness = edge_through(on, nearness);
    on->along = edge_through(on, along);
    on->offset = plane.offset;
}

void add_wall(polygons *view, wall *next, const tp_sector_look *front, strip open) {
    const tp_seg *seg = next->seg;
    const tp_sector_look *back = seg->back == TP_NONE ? nullptr : &view->scene->sectors[seg->back];
    int32_t sky = view->assets->sky_flat;
    bool between_skies = back && front->ceiling_flat == sky && back->ceiling_flat == sky;
    facing self = {.view = view,
                   .wall = next,
                   .open = open,
                   .front = front,
                   .back = back,
                   .side = &view->scene->sides[seg->side],
                   .flags = view->map->lines[seg->line].flags,
                   .ceiling = between_skies ? back->ceiling : front->ceiling,
                   .highest = INT32_MAX,
                   .lowest = INT32_MIN,
                   .closed = is_closed(front, back)};
    if (!self.closed && !self.side->middle && look_alike(front, back))
        return;

    measure_wall(view, next);
    trapezoid gap = columns_between(next, NO_TOP, NO_BOTTOM);
    gap.bottom = draw_floor(&self);
    gap.top = draw_ceiling(&self);
    if (back)
        draw_steps(&self, &gap);
    else
        draw_middle(&self);
    narrow(&self, gap);
    remember(&self);
}
