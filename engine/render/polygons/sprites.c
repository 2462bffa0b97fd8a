/* Things and the player's weapon. */
#include "base/angle.h"
#include "render/polygons/view.h"
#include "render/segs.h"

#include <math.h>

enum { NEAREST_DEPTH = 4, WIDEST_SLOPE = 4 };

static tp_fixed scale_of(const polygons *view, const tp_sprite *sprite) {
    const tp_scene *eye = view->scene;
    tp_fixed depth = wrap_add(fixed_mul(wrap_sub(sprite->x, eye->x), cosine(eye->angle)),
                              fixed_mul(wrap_sub(sprite->y, eye->y), sine(eye->angle)));
    return fixed_div((tp_fixed)(view->focal_y * UNIT), depth);
}

void gather_sprites(polygons *view, int32_t sector) {
    if (view->sector_visits[sector] == view->visit)
        return;
    view->sector_visits[sector] = view->visit;
    tp_sprite sprite;
    for (int32_t cursor = 0;
         (cursor = view->scene->next_sprite(view->scene, sector, cursor, &sprite));) {
        sighting at = sight(view, (tp_point){sprite.x, sprite.y});
        if (at.depth < NEAREST_DEPTH || fabs(at.side) > WIDEST_SLOPE * at.depth)
            continue;
        seen_sprite *seen = pile_extend(view, &view->sprites, 1, sizeof *seen);
        if (seen)
            *seen = (seen_sprite){sprite, at, scale_of(view, &sprite), view->sprites.count, sector};
    }
}

static bool comes_first(const seen_sprite *a, const seen_sprite *b) {
    return a->scale != b->scale ? a->scale < b->scale : a->order < b->order;
}

/* Shell's sort, since qsort takes memory from outside the zone. */
static void sort_far_to_near(seen_sprite *sprites, int32_t count) {
    for (int32_t gap = count; gap > 1;) {
        gap = gap / 3 | 1;
        for (int32_t i = gap; i < count; i++) {
            seen_sprite next = sprites[i];
            int32_t at = i;
            for (; at >= gap && comes_first(&next, &sprites[at - gap]); at -= gap)
                sprites[at] = sprites[at - gap];
            sprites[at] = next;
        }
    }
}

/* A sprite's picture, and then its place in the frame. */
typedef struct billboard {
    const tp_image *image;
    bool flipped;
    surface surface;
    trapezoid area;
} billboard;

static bool choose_picture(const polygons *view, const tp_sprite *sprite, uint32_t rotation,
                           billboard *out) {
    const tp_sprite_frame *frame =
        tp_find_sprite_frame(view->assets, sprite->sprite, sprite->frame);
    int32_t picture = frame ? frame->pictures[rotation] : TP_NONE;
    if (picture == TP_NONE)
        return false;
    *out = (billboard){.image = view->engine->picture(view->host, picture),
                       .flipped = frame->flipped[rotation],
                       .surface = {.source = {SOURCE_PICTURE, picture, sprite->colour & 3},
                                   .fuzzy = sprite->flags & TP_SPRITE_FUZZY,
                                   .glowing = sprite->flags & TP_SPRITE_GLOWING,
                                   .w = {.origin = 1},
                                   .u_mask = -1,
                                   .v_mask = -1}};
    return out->image != nullptr;
}

/* Its top left corner is `side` to the right of the eye and `rise` above it. */
static bool place(const polygons *view, billboard *self, double side, double rise, double depth) {
    double wide = view->focal_x / depth, high = view->focal_y / depth;
    double start = view->centre_x + side * wide, top = view->centre_y - rise * high;
    double left = floor(start), right = floor(start + self->image->width * wide);
    if (right <= 0 || left >= view->width)
        return false;
    self->area = (trapezoid){left < 0 ? 0 : (int32_t)left,
                             right > view->width ? view->width : (int32_t)right,
                             {0, top},
                             {0, top + self->image->height * high}};
    gradient u = {1 / wide, 0, TEXEL_NUDGE - left / wide};
    self->surface.u = self->flipped ? (gradient){-u.dx, 0, self->image->width - u.origin} : u;
    self->surface.v = (gradient){0, 1 / high, TEXEL_NUDGE + (0.5 - top) / high};
    return self->area.left < self->area.right;
}

/* The original's fuzz reads the rows above and below, so it leaves out the first and the last. */
static trapezoid bounds_of(const polygons *view, const billboard *board) {
    trapezoid bounds = view->whole;
    bounds.top.origin += board->surface.fuzzy;
    bounds.bottom.origin -= board->surface.fuzzy;
    return bounds;
}

static bool is_behind(const wall *other, const seen_sprite *seen) {
    double at_left = edge_at(other->nearness, other->left) * seen->at.depth;
    double at_right = edge_at(other->nearness, other->right - 1) * seen->at.depth;
    if ((at_left < 1) == (at_right < 1))
        return at_left < 1;
    return seg_faces(other->seg, seen->sprite.x, seen->sprite.y);
}

/* Cuts the first spare strip down to what shows past an occluder. */
static void hide_behind(polygons *view, const occluder *front, tp_fixed feet, tp_fixed head) {
    strip from = view->spare[0], kept = {view->spare[1].parts, 0};
    const wall *span = &front->wall;
    strip_add_clipped(&kept, from, (trapezoid){0, span->left, NO_TOP, NO_BOTTOM});
    const trapezoid *gaps = (const trapezoid *)view->gaps.items + front->first_gap;
    for (const trapezoid *gap = gaps; gap < gaps + front->gap_count; gap++)
        strip_add_clipped(&kept, from,
                          (trapezoid){max_int(gap->left, span->left),
                                      min_int(gap->right, span->right),
                                      head > front->lintel ? gap->top : NO_TOP,
                                      feet < front->sill ? gap->bottom : NO_BOTTOM});
    strip_add_clipped(&kept, from, (trapezoid){span->right, view->width, NO_TOP, NO_BOTTOM});
    view->spare[0] = kept;
    view->spare[1] = from;
}

static void draw_thing(polygons *view, const seen_sprite *seen) {
    const tp_scene *scene = view->scene;
    const tp_sprite *sprite = &seen->sprite;
    billboard board;
    if (!choose_picture(view, sprite, rotation_of(scene, sprite), &board))
        return;
    tp_fixed head = wrap_add(sprite->z, to_fixed(board.image->top));
    if (!place(view, &board, seen->at.side - board.image->left, units(head) - units(scene->z),
               seen->at.depth))
        return;

    view_clip(view, (strip){&board.area, 1}, bounds_of(view, &board));
    const occluder *occluders = view->occluders.items;
    for (int32_t i = view->occluders.count - 1; i >= 0 && view->spare[0].count > 0; i--) {
        const occluder *other = &occluders[i];
        if (other->wall.left >= board.area.right || other->wall.right <= board.area.left)
            continue;
        if (is_behind(&other->wall, seen))
            draw_masked_columns(view, other, board.area.left, board.area.right);
        else
            hide_behind(view, other, sprite->z, head);
    }
    light_sprite(view, sprite, seen->sector, 1 / seen->at.depth, &board.surface);
    if (view->spare[0].count > 0)
        view->sink(view->user, &board.surface, view->spare[0]);
}

void draw_sprites(polygons *view) {
    seen_sprite *sprites = view->sprites.items;
    sort_far_to_near(sprites, view->sprites.count);
    for (int32_t i = 0; i < view->sprites.count; i++)
        draw_thing(view, &sprites[i]);
}

/* A weapon stands at the depth where a unit is one pixel of the 320x200 screen. */
void draw_weapons(polygons *view) {
    /* The original's extra half row, stretched, would lift it off the bottom of the frame. */
    const double depth = TP_SCREEN_WIDTH / 2.0;
    const double eye_row = TP_SCREEN_HEIGHT / 2.0 + (view->original_size ? 0.5 : 0);
    for (int32_t i = 0; i < view->scene->weapon_count; i++) {
        const tp_sprite *weapon = &view->scene->weapons[i];
        billboard board;
        if (!choose_picture(view, weapon, 0, &board) ||
            !place(view, &board, units(weapon->x) - TP_SCREEN_WIDTH / 2.0 - board.image->left,
                   eye_row - units(weapon->y) + board.image->top, depth))
            continue;
        light_sprite(view, weapon, view->scene->weapon_sector, 1, &board.surface);
        strip where = view_clip(view, (strip){&board.area, 1}, bounds_of(view, &board));
        if (where.count > 0)
            view->sink(view->user, &board.surface, where);
    }
}
