/* Sorts and clips what can be seen through: sprites, masked walls and weapons. */
#include "render/classic/classic.h"

/* The original marks an unclipped column with a value that a wall can also leave there. */
enum { TOP_UNSET = -1, END_UNSET = -2 };
enum { BANDS = 32 };

/* For 64 occluders and each band of columns: which start by its end, and which reach its start. */
typedef struct occluder_group {
    uint64_t started[BANDS], unfinished[BANDS];
} occluder_group;

/* The lists have room for every occluder. */
typedef struct clipper {
    occluder_group *groups;
    int32_t group_count, band_rate;
    const occluder **met;
    silhouette *tops, *ends;
} clipper;

static void merge(uint64_t *out, const uint64_t *keys, size_t start, size_t middle, size_t end) {
    size_t first = start, second = middle;
    while (first < middle && second < end) {
        bool from_second = keys[second] < keys[first];
        out[start++] = from_second ? keys[second] : keys[first];
        second += from_second;
        first += !from_second;
    }
    for (first = first < middle ? first : second; start < end;)
        out[start++] = keys[first++];
}

/* Each key is a figure's scale and then its index, so that equals keep their order. */
static const uint64_t *sort_figures(tp_refresh *self) {
    const figure *figures = self->view.figures.items;
    size_t count = (size_t)self->view.figures.count;
    uint64_t *keys = scratch_take(&self->scratch, 2 * count * sizeof *keys);
    if (!keys)
        return nullptr;
    for (size_t i = 0; i < count; i++)
        keys[i] = (uint64_t)figures[i].place.scale << 32 | i;
    uint64_t *spare = keys + count;
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t at = 0; at < count; at += 2 * run)
            merge(spare, keys, at, at + run < count ? at + run : count,
                  at + 2 * run < count ? at + 2 * run : count);
        uint64_t *merged = spare;
        spare = keys;
        keys = merged;
    }
    return keys;
}

static bool is_behind(const occluder *wall, const figure *shape) {
    if (wall->near_scale < shape->place.scale)
        return true;
    return wall->far_scale < shape->place.scale &&
           seg_faces(wall->seg, shape->spot.x, shape->spot.y);
}

static int32_t band_of(const clipper *lists, int32_t x) {
    return x * lists->band_rate >> FRACTION_BITS;
}

static void group_occluders(const view *seen, const clipper *lists) {
    const occluder *walls = seen->occluders.items;
    memset(lists->groups, 0, (size_t)lists->group_count * sizeof(occluder_group));
    for (int32_t i = 0; i < seen->occluders.count; i++) {
        uint64_t bit = (uint64_t)1 << (63 - i % 64);
        lists->groups[i / 64].started[band_of(lists, walls[i].x)] |= bit;
        lists->groups[i / 64].unfinished[band_of(lists, walls[i].end_x - 1)] |= bit;
    }
    for (occluder_group *group = lists->groups; group < lists->groups + lists->group_count; group++)
        for (int32_t band = 1; band < BANDS; band++) {
            group->started[band] |= group->started[band - 1];
            group->unfinished[BANDS - 1 - band] |= group->unfinished[BANDS - band];
        }
}

/* Lists, from far to near, the walls in its columns that are masked or may be in front of it. */
static int32_t meet_occluders(const view *seen, const figure *shape, const clipper *lists) {
    const occluder *walls = seen->occluders.items;
    int32_t first = band_of(lists, shape->x), last = band_of(lists, shape->end_x - 1), met = 0;
    for (int32_t i = lists->group_count - 1; i >= 0; i--) {
        uint64_t near = lists->groups[i].started[last] & lists->groups[i].unfinished[first];
        for (; near; near &= near - 1) {
            const occluder *wall = lists->met[met] = &walls[64 * i + 63 - __builtin_ctzll(near)];
            met += (wall->x < shape->end_x) & (wall->end_x > shape->x) &
                   ((wall->near_scale >= shape->place.scale) | (wall->masked != nullptr));
        }
    }
    return met;
}

/* Also draws the masked walls behind it. Returns false if solid walls hide all of it. */
static bool clip_figure(tp_refresh *self, const figure *shape, clipper lists) {
    int32_t met = meet_occluders(&self->view, shape, &lists), tops = 0, ends = 0, hidden = 0;
    for (int32_t i = 0; i < met; i++) {
        const occluder *wall = lists.met[i];
        int32_t x = max_int(wall->x, shape->x), end_x = min_int(wall->end_x, shape->end_x);
        if (is_behind(wall, shape)) {
            if (wall->masked)
                draw_masked_wall(self, wall, x, end_x);
            continue;
        }
        lists.tops[tops] = (silhouette){wall->x, wall->end_x - wall->x, wall->open.top};
        lists.ends[ends] = (silhouette){wall->x, wall->end_x - wall->x, wall->open.end};
        tops += (wall->open.top != nullptr) & (shape->head > wall->lintel);
        ends += (wall->open.end != nullptr) & (shape->foot < wall->sill);
        hidden += (end_x - x) * ((wall->open.top == self->shut.top) & (shape->head > wall->lintel));
    }
    if (hidden == shape->end_x - shape->x)
        return false;
    self->kernels.merge_silhouettes(self->clip.top, shape->x, shape->end_x, lists.tops, tops,
                                    TOP_UNSET, 0);
    self->kernels.merge_silhouettes(self->clip.end, shape->x, shape->end_x, lists.ends, ends,
                                    END_UNSET, self->lens.screen.height);
    return true;
}

static void draw_sprites(tp_refresh *self) {
    size_t room_for = (size_t)self->view.occluders.count + 1;
    size_t groups = room_for / 64 + 1;
    clipper lists = {scratch_take(&self->scratch, groups * sizeof(occluder_group)),
                     (int32_t)groups,
                     BANDS * UNIT / self->width,
                     scratch_take(&self->scratch, room_for * sizeof(void *)),
                     scratch_take(&self->scratch, room_for * sizeof(silhouette)),
                     scratch_take(&self->scratch, room_for * sizeof(silhouette))};
    const uint64_t *order = sort_figures(self);
    if (!order || !lists.groups || !lists.met || !lists.tops || !lists.ends)
        return;
    group_occluders(&self->view, &lists);
    const figure *figures = self->view.figures.items;
    for (int32_t i = 0; i < self->view.figures.count; i++) {
        const figure *shape = &figures[(uint32_t)order[i]];
        if (clip_figure(self, shape, lists))
            draw_figure(self, shape, self->clip);
    }
}

void draw_layers(tp_refresh *self) {
    const view *seen = &self->view;
    if (seen->figures.count > 0)
        draw_sprites(self);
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
