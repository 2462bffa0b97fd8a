/* Sorts and clips what can be seen through: sprites, masked walls and weapons. */
#include "base/partition.h"
#include "render/classic/classic.h"

#include <stdlib.h>

/* The original marks an unclipped column with a value that a wall can also leave there. */
enum { TOP_UNSET = -1, END_UNSET = -2, SHORT_SORT = 64 };

static int compare_keys(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

/* Each key is a figure's scale and then its index, so that equals keep their order. */
static const uint64_t *sort_figures(tp_refresh *self) {
    const figure *figures = self->view.figures.items;
    size_t count = (size_t)self->view.figures.count;
    uint64_t *keys = scratch_take(&self->scratch, count * sizeof *keys);
    if (!keys)
        return NULL;
    /* They were found from near to far, so backwards they are nearly in order. */
    for (size_t done = 0; done < count; done++) {
        size_t index = count - 1 - done, at = done;
        uint64_t key = (uint64_t)figures[index].place.scale << 32 | index;
        for (; count <= SHORT_SORT && at > 0 && keys[at - 1] > key; at--)
            keys[at] = keys[at - 1];
        keys[at] = key;
    }
    if (count > SHORT_SORT)
        qsort(keys, count, sizeof *keys, compare_keys);
    return keys;
}

static bool is_behind(const occluder *wall, const figure *shape) {
    if (wall->near_scale < shape->place.scale)
        return true;
    const tp_seg *seg = wall->seg;
    tp_point delta = {wrap_sub(seg->end.x, seg->start.x), wrap_sub(seg->end.y, seg->start.y)};
    return wall->far_scale < shape->place.scale &&
           !partition_side(seg->start, delta, shape->spot.x, shape->spot.y);
}

static void replace_unset(int16_t *restrict edge, const int16_t *restrict with, int32_t count,
                          int16_t unset) {
    for (int32_t i = 0; i < count; i++) {
        int16_t old = edge[i], new = with[i];
        edge[i] = old == unset ? new : old;
    }
}

/* Also draws the masked walls behind it. */
static void clip_figure(tp_refresh *self, const figure *shape) {
    const occluder *walls = self->view.occluders.items;
    extents clip = self->clip;
    for (int32_t x = shape->x; x < shape->end_x; x++) {
        clip.top[x] = TOP_UNSET;
        clip.end[x] = END_UNSET;
    }
    for (int32_t i = self->view.occluders.count - 1; i >= 0; i--) {
        const occluder *wall = &walls[i];
        int32_t x = max_int(wall->x, shape->x), end_x = min_int(wall->end_x, shape->end_x);
        if (x >= end_x)
            continue;
        if (is_behind(wall, shape)) {
            if (wall->masked)
                draw_masked_wall(self, wall, x, end_x);
            continue;
        }
        if (wall->open.top && shape->head > wall->lintel)
            replace_unset(clip.top + x, wall->open.top + (x - wall->x), end_x - x, TOP_UNSET);
        if (wall->open.end && shape->foot < wall->sill)
            replace_unset(clip.end + x, wall->open.end + (x - wall->x), end_x - x, END_UNSET);
    }
    replace_unset(clip.top + shape->x, self->whole.top, shape->end_x - shape->x, TOP_UNSET);
    replace_unset(clip.end + shape->x, self->whole.end, shape->end_x - shape->x, END_UNSET);
}

void draw_layers(tp_refresh *self) {
    const view *seen = &self->view;
    const figure *figures = seen->figures.items;
    const uint64_t *order = seen->figures.count ? sort_figures(self) : NULL;
    for (int32_t i = 0; order && i < seen->figures.count; i++) {
        const figure *shape = &figures[(uint32_t)order[i]];
        clip_figure(self, shape);
        draw_figure(self, shape, self->clip);
    }
    const occluder *walls = seen->occluders.items;
    for (int32_t i = seen->occluders.count - 1; i >= 0; i--)
        if (walls[i].masked)
            draw_masked_wall(self, &walls[i], walls[i].x, walls[i].end_x);
    for (int32_t i = 0; i < seen->scene->weapon_count; i++) {
        figure weapon;
        if (place_weapon(self, &seen->scene->weapons[i], &weapon))
            draw_figure(self, &weapon, self->whole);
    }
}
