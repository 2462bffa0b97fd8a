/* How the world maps to the frame, and how light fades. */
#ifndef CLASSIC_LENS_H
#define CLASSIC_LENS_H

#include "base/angle.h"
#include "render/classic/kernels.h"
#include "render/original.h"
#include "render/segs.h"
#include "ticproof/frame.h"

enum { PLANE_FADES = 128 };

typedef struct lens {
    /* At 320x200 the arithmetic is the original's, with its rounding and overflows. Any other size
     * shows the same view, stretched, and works with more bits. */
    bool original;
    int32_t width, frame_height;
    int32_t horizon;               /* the row at the height of the eye */
    tp_fixed focus_x, focus_y;     /* pixels across and down for one unit at a distance of one */
    tp_fixed min_scale, max_scale; /* of a wall, in rows per unit */
    tp_angle half_field;
    sweep_screen screen;

    uint8_t plane_fades[PLANE_FADES];       /* by distance, in steps of 16 units */
    int16_t angle_columns[FINE_ANGLES / 2]; /* from 90 degrees right to 90 left */
    tp_angle column_angles[TP_MAX_FRAME_WIDTH + 1 + OVERRUN];
    tp_fixed
        column_stretches[TP_MAX_FRAME_WIDTH]; /* distance along the ray for each unit of depth */
    tp_fixed row_depths[TP_MAX_FRAME_HEIGHT]; /* depth of a plane for each unit of height */
    int16_t sky_rows[TP_MAX_FRAME_HEIGHT];
    tp_fixed tangents[FINE_ANGLES];
} lens;

void lens_init(lens *self, int32_t width, int32_t height);

/* The view fills this many of the frame's rows. */
void lens_set_height(lens *self, int32_t height);

static inline int64_t lens_wrap(const lens *self, int64_t value) {
    return self->original ? (int32_t)value : value;
}

/* How many COLORMAP rows brighter a wall or a sprite is for being near. */
static inline int32_t lens_fade(const lens *self, tp_fixed scale) {
    return min_int((scale >> 4) * self->screen.fade_rate >> 21, NEAREST_FADE);
}

/* Contrast is in steps of 16 light units. */
static inline lighting lighting_of(const tp_scene *scene, int32_t sector_light, int32_t contrast) {
    if (scene->fixed_colormap) {
        int32_t row = clamp_int(scene->fixed_colormap, 0, TP_COLORMAP_COUNT - 1);
        return (lighting){row, row, row};
    }
    int32_t level = clamp_int(wrap_add((sector_light >> 4) + contrast, scene->extra_light), 0, 15);
    return (lighting){(15 - level) * 4, 0, 31};
}

static inline int32_t shade_of(lighting light, int32_t fade) {
    return clamp_int(light.base - fade, light.brightest, light.darkest);
}

#endif
