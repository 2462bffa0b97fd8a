#include "render/classic/lens.h"

#include "ticproof/refresh.h"

#include <string.h>

enum {
    HALF_TURN = FINE_ANGLES / 2,
    STRAIGHT_AHEAD = FINE_ANGLES / 4,
    HALF_FIELD = FINE_ANGLES / 8,
    SKY_HORIZON = 100
};

static void map_angles(lens *self) {
    tp_fixed focus = fixed_div(self->focus_x, tangent_table[STRAIGHT_AHEAD + HALF_FIELD]);
    for (int32_t i = 0; i < HALF_TURN; i++) {
        tp_fixed across = fixed_mul(clamp_int(tangent_table[i], -2 * UNIT, 2 * UNIT), focus);
        int32_t x = (self->focus_x - across + UNIT - 1) >> FRACTION_BITS;
        /* A wide frame's last columns would lie just outside the field. */
        self->angle_columns[i] =
            (int16_t)(i <= STRAIGHT_AHEAD - HALF_FIELD ? self->width
                                                       : clamp_int(x, 0, self->width));
    }
    for (int32_t x = self->width - 1, i = 0; x >= 0; x--) {
        while (self->angle_columns[i] > x)
            i++;
        self->column_angles[x] = ((tp_angle)i << FINE_SHIFT) - ANGLE_90;
        self->column_stretches[x] = fixed_div(UNIT, wrap_abs(cosine(self->column_angles[x])));
    }
    self->half_field = self->column_angles[0];
}

/* A wall seen edge on can look up an angle just outside the table's half turn. */
static void extend_tangents(lens *self) {
    memcpy(self->tangents, tangent_table, sizeof tangent_table);
    for (int32_t i = HALF_TURN; i < FINE_ANGLES; i++)
        self->tangents[i] = tangent_table[i < HALF_TURN * 3 / 2 ? HALF_TURN - 1 : 0];
}

void lens_init(lens *self, int32_t width, int32_t height) {
    self->original = width == TP_SCREEN_WIDTH && height == TP_SCREEN_HEIGHT;
    self->width = width;
    self->frame_height = height;
    self->focus_x = width * (UNIT / 2);
    self->focus_y = height * UNIT / 5 * 4;
    self->min_scale = 256 * height / TP_SCREEN_HEIGHT;
    self->max_scale = height * UNIT / TP_SCREEN_HEIGHT * 64;
    self->screen = (sweep_screen){.row_bits = self->original ? 12 : 4,
                                  .row_limit = self->original ? INT32_MAX : 2 * MAX_HEIGHT,
                                  .fade_rate = 4096 * TP_SCREEN_HEIGHT / height,
                                  .tangents = self->tangents};
    for (int32_t i = 0; i < PLANE_FADES; i++)
        self->plane_fades[i] = (uint8_t)(80 / (i + 1));
    map_angles(self);
    extend_tangents(self);
}

void lens_set_height(lens *self, int32_t height) {
    if (height == self->screen.height)
        return;
    self->screen.height = height;
    self->horizon = height / 2;
    tp_fixed sky_step = TP_SCREEN_HEIGHT * UNIT / self->frame_height;
    for (int32_t y = 0; y < height; y++) {
        int32_t below = y - self->horizon;
        self->row_depths[y] = fixed_div(self->focus_y, wrap_abs(to_fixed(below) + UNIT / 2));
        self->sky_rows[y] =
            (int16_t)((SKY_HORIZON + (below * sky_step >> 16)) & (COLUMN_PERIOD - 1));
    }
}
