/* Setting a view up, and walking the map from the eye outwards. */
#include "base/angle.h"
#include "base/partition.h"
#include "render/polygons/view.h"

#include <string.h>

void *pile_extend(const polygons *view, pile *self, int32_t count, size_t item_size) {
    if (!self->items || self->count + count > self->room) {
        int32_t room = 2 * (self->count + count) + 64;
        void *items = view->engine->allocate(view->host, room * item_size, TP_TAG_STATIC, nullptr);
        if (!items)
            return nullptr;
        if (self->items) {
            memcpy(items, self->items, self->count * item_size);
            view->engine->release(view->host, self->items);
        }
        *self = (pile){items, self->count, room};
    }
    self->count += count;
    return (char *)self->items + (self->count - count) * item_size;
}

polygons *polygons_create(const tp_refresh_imports *engine, tp_host *host, int32_t width,
                          int32_t height) {
    size_t size = sizeof(polygons) + 3 * (size_t)width * sizeof(trapezoid);
    polygons *self = engine->allocate(host, size, TP_TAG_STATIC, nullptr);
    if (!self)
        return nullptr;
    trapezoid *parts = (trapezoid *)(self + 1);
    *self = (polygons){.engine = engine,
                       .host = host,
                       .width = width,
                       .height = height,
                       .original_size = width == TP_SCREEN_WIDTH && height == TP_SCREEN_HEIGHT,
                       .open = {parts, 0},
                       .spare = {{parts + width, 0}, {parts + 2 * width, 0}}};
    return self;
}

void polygons_set_level(polygons *self, const tp_assets *assets, const tp_map *map) {
    self->assets = assets;
    self->map = map;
    if (self->sector_visits)
        self->engine->release(self->host, self->sector_visits);
    size_t size = ((size_t)(map ? map->sector_count : 0) + 1) * sizeof *self->sector_visits;
    self->sector_visits = self->engine->allocate(self->host, size, TP_TAG_LEVEL, nullptr);
    self->visit = 0;
}

/* The first column at or to the right of a point that is ahead of the eye. */
static int32_t column_of(const polygons *view, sighting at) {
    double x = view->centre_x + at.side / (at.depth * view->ray_step);
    return x <= 0 ? 0 : x >= view->width ? view->width : view->width - (int32_t)(view->width - x);
}

/* Sets a line's columns, and returns the open parts in them: none unless its front is to the eye.
 */
static strip project(const polygons *view, tp_point start, tp_point end, wall *out) {
    sighting a = sight(view, start), b = sight(view, end);
    if (a.side * b.depth >= b.side * a.depth || (a.depth <= 0 && b.depth <= 0))
        return (strip){};
    out->left = a.depth > 0 ? column_of(view, a) : 0;
    out->right = b.depth > 0 ? column_of(view, b) : view->width;
    return strip_within(view->open, out->left, out->right);
}

/* Looks at the box's diagonal or side that spans it as the eye sees it. */
static bool may_show(const polygons *view, const tp_box *box) {
    tp_fixed x = view->scene->x, y = view->scene->y;
    bool west = x < box->left, south = y < box->bottom;
    bool east = x > box->right, north = y > box->top;
    if (!west && !east && !south && !north)
        return true;
    tp_point start = {north || (east && !south) ? box->right : box->left,
                      west || (north && !east) ? box->top : box->bottom};
    tp_point end = {south || (east && !north) ? box->right : box->left,
                    east || (north && !west) ? box->top : box->bottom};
    wall span;
    return project(view, start, end, &span).count > 0;
}

static void visit_subsector(polygons *view, const tp_subsector *leaf) {
    gather_sprites(view, leaf->sector);
    for (int32_t i = 0; i < leaf->seg_count; i++) {
        wall next;
        next.seg = &view->map->segs[leaf->first_seg + i];
        strip open = project(view, next.seg->start, next.seg->end, &next);
        if (open.count == 0)
            continue;
        next.left = max_int(next.left, open.parts[0].left);
        next.right = min_int(next.right, open.parts[open.count - 1].right);
        add_wall(view, &next, &view->scene->sectors[leaf->sector], open);
    }
}

static void visit(polygons *view, int32_t child) {
    while (child >= 0) {
        const tp_node *node = &view->map->nodes[child];
        int near = node_side(node, view->scene->x, view->scene->y);
        visit(view, node->children[near]);
        if (view->open.count == 0 || !may_show(view, &node->boxes[!near]))
            return;
        child = node->children[!near];
    }
    visit_subsector(view, &view->map->subsectors[~child]);
}

static void aim(polygons *self, int32_t rows) {
    int32_t bottom = stretched_edge(rows, TP_SCREEN_HEIGHT, self->height);
    self->whole = (trapezoid){0, self->width, {0, 0}, {0, bottom}};
    /* The original samples a pixel at its top left corner, so the centre is half a pixel off. */
    self->centre_x = self->width / 2.0;
    self->centre_y = (bottom >> 1) + 0.5;
    self->focal_x = self->width / 2.0;
    self->focal_y = TP_SCREEN_WIDTH / 2.0 * self->height / TP_SCREEN_HEIGHT;
    /* The original's table has no entry for just 45 degrees, so walls see a slightly wider field.
     */
    self->ray_step = units(tangent_table[FINE_ANGLES * 3 / 8]) / self->focal_x;
    self->sine = units(sine(self->scene->angle));
    self->cosine = units(cosine(self->scene->angle));
}

void polygons_draw(polygons *self, const tp_scene *scene, int32_t rows, int32_t sky,
                   surface_sink *sink, void *user) {
    self->scene = scene;
    self->sky = sky;
    self->sink = sink;
    self->user = user;
    self->visit++;
    aim(self, rows);
    self->open.parts[0] = self->whole;
    self->open.count = 1;
    self->occluders.count = self->gaps.count = self->masked_parts.count = self->sprites.count = 0;

    visit(self, self->map->root);
    draw_sprites(self);
    const occluder *occluders = self->occluders.items;
    for (int32_t i = self->occluders.count - 1; i >= 0; i--)
        draw_masked_columns(self, &occluders[i], 0, self->width);
    draw_weapons(self);
}
