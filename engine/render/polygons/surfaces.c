/* Where each texel falls, and how it is lit. */
#include "base/angle.h"
#include "render/polygons/view.h"
#include "render/segs.h"

#include <math.h>

enum {
    LIGHT_LEVELS = 16,
    ROWS_PER_LEVEL = 4,
    DARKEST_ROW = 31,
    /* Light gains this many COLORMAP rows, divided by the depth, up to a limit. */
    GLOW = 1280,
    /* A flat's gain is that at the far side of a band. Only in the nearest does that show. */
    BAND_DEPTH = 16,
    NEAR_BANDS = 8,
    SKY_BANDS = 16, /* the sky is a cylinder: within each band it is taken to be flat */
};

/* The original cuts a span's steps to 1/1024 texel, so by mid-screen it lags by about this much.
 * Its u and v share a word: a negative step in v carries into u, which then leads instead. */
static constexpr double FLAT_LAG = TP_SCREEN_WIDTH / 2.0 * 0.5 / 1024;

static gradient scaled(gradient of, double factor, gradient plus) {
    return (gradient){of.dx * factor + plus.dx, of.dy * factor + plus.dy,
                      of.origin * factor + plus.origin};
}

static void set_row(surface *lit, int32_t row) {
    lit->light = (gradient){};
    lit->first_row = lit->last_row = clamp_int(row, 0, TP_COLORMAP_COUNT - 1);
}

static int32_t far_row_of(const polygons *view, int32_t level) {
    level = clamp_int(wrap_add(level, view->scene->extra_light), 0, LIGHT_LEVELS - 1);
    return (LIGHT_LEVELS - 1 - level) * ROWS_PER_LEVEL;
}

static void set_light(const polygons *view, surface *lit, gradient nearness, int32_t level,
                      int32_t most_gain) {
    if (view->scene->fixed_colormap) {
        set_row(lit, view->scene->fixed_colormap);
        return;
    }
    int32_t far_row = far_row_of(view, level);
    lit->light = scaled(nearness, -GLOW, (gradient){.origin = far_row + 1});
    lit->last_row = min_int(far_row, DARKEST_ROW);
    lit->first_row = clamp_int(far_row - most_gain, 0, DARKEST_ROW);
}

static int32_t row_within(const surface *lit, double light) {
    return light < lit->first_row  ? lit->first_row
           : light < lit->last_row ? (int32_t)light
                                   : lit->last_row;
}

void light_sprite(const polygons *view, const tp_sprite *sprite, int32_t sector, double nearness,
                  surface *lit) {
    if (sprite->flags & TP_SPRITE_BRIGHT && !view->scene->fixed_colormap) {
        set_row(lit, 0);
        return;
    }
    set_light(view, lit, (gradient){.origin = nearness}, view->scene->sectors[sector].light >> 4,
              NEAREST_FADE);
    set_row(lit, row_within(lit, lit->light.origin));
}

/* `ahead` at the centre of the view, and `right` more for each unit sideways at depth 1. */
static gradient across_view(const polygons *view, double ahead, double right) {
    double step = right / view->focal_x;
    return (gradient){step, 0, ahead - step * view->centre_x};
}

void draw_wall(const polygons *view, const wall *on, const tp_sector_look *front,
               texel_source source, double top, strip where) {
    const tp_texture_info *info = &view->assets->textures[source.number];
    source.number = tp_animated(info->animation, source.number, view->scene->animation_time);
    int32_t mask = view->assets->textures[source.number].column_mask;
    surface out = {.source = source,
                   .w = {on->nearness.slope, 0, on->nearness.origin},
                   .u_mask = mask,
                   .v_mask = source.kind == SOURCE_SOLID_WALL ? TP_COLUMN_PERIOD - 1 : -1};
    out.u = scaled(out.w, units(on->offset & (to_fixed(mask + 1) - 1)),
                   (gradient){on->along.slope, 0, on->along.origin});
    out.v = scaled(out.w, top - units(view->scene->z),
                   (gradient){0, 1 / view->focal_y, (0.5 - view->centre_y) / view->focal_y});
    set_light(view, &out, out.w, (front->light >> 4) + seg_contrast(on->seg), NEAREST_FADE);
    view->sink(view->user, &out, where);
}

/* How many of the sky's columns to the left of the view's centre a column of the frame looks. */
static double sky_offset(const polygons *view, int32_t column) {
    tp_fixed left = (tp_fixed)((view->centre_x - column) * view->ray_step * UNIT);
    return (int32_t)angle_of(UNIT, left) * (SKY_COLUMNS / 0x1p32);
}

static void draw_sky(polygons *view, strip where) {
    if (view->sky == TP_NONE)
        return;
    double rows_per_pixel = (double)TP_SCREEN_HEIGHT / view->height;
    surface out = {.source = {SOURCE_SOLID_WALL, view->sky, 0},
                   .v = {0, rows_per_pixel, SKY_HORIZON + (0.51 - view->centre_y) * rows_per_pixel},
                   .w = {.origin = 1},
                   .u_mask = view->assets->textures[view->sky].column_mask,
                   .v_mask = TP_COLUMN_PERIOD - 1};
    double ahead = view->scene->angle * (SKY_COLUMNS / 0x1p32);
    for (int32_t band = 0; band < SKY_BANDS; band++) {
        int32_t left = band * view->width / SKY_BANDS, right = (band + 1) * view->width / SKY_BANDS;
        strip *part = &view->spare[1];
        part->count = 0;
        strip_add_clipped(part, where, (trapezoid){left, right, NO_TOP, NO_BOTTOM});
        if (part->count == 0)
            continue;
        /* The columns wrap at a full turn even if the texture is wider. */
        out.u_mask &= SKY_COLUMNS - 1;
        double start = sky_offset(view, left);
        double step = (sky_offset(view, right) - start) / (right - left);
        out.u = (gradient){step, 0, ahead + start - step * left};
        view->sink(view->user, &out, *part);
    }
}

/* The part of a flat between two depths. Nothing is nearer than 0, or further than INFINITY. */
static strip between_depths(polygons *view, const surface *flat, strip where, double near,
                            double far) {
    edge from = {0, ((near > 0 ? 1 / near : 1e6) - flat->w.origin) / flat->w.dy + 0.5};
    edge to = {0, (1 / far - flat->w.origin) / flat->w.dy + 0.5};
    bool below = flat->w.dy > 0;
    strip *part = &view->spare[1];
    part->count = 0;
    strip_add_clipped(part, where,
                      (trapezoid){0, view->width, below ? to : from, below ? from : to});
    return *part;
}

static void draw_between(polygons *view, const surface *flat, strip where, double near,
                         double far) {
    strip part = between_depths(view, flat, where, near, far);
    if (part.count > 0)
        view->sink(view->user, flat, part);
}

static void draw_in_bands(polygons *view, surface *flat, int32_t level, strip where) {
    const int32_t near_depth = NEAR_BANDS * BAND_DEPTH;
    set_light(view, flat, flat->w, level, GLOW / (near_depth + BAND_DEPTH));
    if (view->scene->fixed_colormap || flat->first_row == 0 ||
        between_depths(view, flat, where, 0, near_depth).count == 0) {
        view->sink(view->user, flat, where);
        return;
    }
    draw_between(view, flat, where, near_depth, INFINITY);
    for (int32_t far = near_depth, near = far; near > 0; far = near) {
        set_row(flat, clamp_int(far_row_of(view, level) - GLOW / far, 0, DARKEST_ROW));
        near = flat->first_row == 0 ? 0 : far - BAND_DEPTH;
        draw_between(view, flat, where, near, far);
    }
}

void draw_flat(polygons *view, int32_t flat, tp_fixed height, int32_t light, strip where) {
    if (where.count == 0 || flat == TP_NONE)
        return;
    if (flat == view->assets->sky_flat) {
        draw_sky(view, where);
        return;
    }
    const tp_scene *scene = view->scene;
    double step = 1 / ((units(scene->z) - units(height)) * view->focal_y);
    tp_fixed tile = to_fixed(TP_FLAT_SIZE) - 1;
    surface out = {.source = {SOURCE_FLAT,
                              tp_animated(view->assets->flats[flat], flat, scene->animation_time),
                              0},
                   .w = {0, step, (1 - view->centre_y) * step},
                   .u_mask = TP_FLAT_SIZE - 1,
                   .v_mask = TP_FLAT_SIZE - 1};
    double lag = view->original_size ? FLAT_LAG : 0;
    out.u = scaled(out.w, units(scene->x & tile) - copysign(lag, view->cosine),
                   across_view(view, view->cosine, view->sine));
    out.v =
        scaled(out.w, -units(scene->y & tile) - lag, across_view(view, -view->sine, view->cosine));
    draw_in_bands(view, &out, light >> 4, where);
}
