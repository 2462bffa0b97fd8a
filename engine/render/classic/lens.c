#include "render/classic/lens.h"

#include "ticproof/refresh.h"

#include <string.h>

enum {
    HALF_TURN = FINE_ANGLES / 2,
    STRAIGHT_AHEAD = FINE_ANGLES / 4,
    HALF_FIELD = FINE_ANGLES / 8,
    STRAY_ANGLES = 64,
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

/* A wall seen edge on can look up an angle just outside the table's half turn, and one before it
 * wraps round to a whole turn. These are the words that Debian 12's build of Chocolate Doom
 * (GPL-2.0-or-later) finds there: scraps of its messages and of its icon, taken for tangents. */
static const uint32_t after_tangents[STRAY_ANGLES] = {
    0x7062696C, 0x6520676E, 0x726F7272, 0x7325203A, 0x696C000A, 0x676E7062, 0x72617720, 0x676E696E,
    0x7325203A, 0x6142000A, 0x5F562064, 0x79706F43, 0x74636552, 0x64614200, 0x445F5620, 0x50776172,
    0x68637461, 0x64614200, 0x445F5620, 0x50776172, 0x68637461, 0x70696C46, 0x00646570, 0x20646142,
    0x72445F56, 0x4C547761, 0x63746150, 0x61420068, 0x5F562064, 0x77617244, 0x54746C41, 0x7461504C,
    0x42006863, 0x56206461, 0x6172445F, 0x61685377, 0x65776F64, 0x74615064, 0x54006863, 0x54544E49,
    0x58004241, 0x4154414C, 0x61420042, 0x5F562064, 0x77617244, 0x636F6C42, 0x2E31006B, 0x39332E36,
    0x676E7000, 0x78637000, 0x00000000, 0x00000000, 0x63535F56, 0x6E656572, 0x746F6853, 0x6F43203A,
    0x6E646C75, 0x63207427, 0x74616572, 0x20612065, 0x00474E50, 0x00000000, 0x63535F56, 0x6E656572};
static const uint32_t before_tangents[STRAY_ANGLES] = {
    0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x4F200EFF, 0x4C1E0CFF,
    0x4C1E0CFF, 0xE48950FF, 0xF5A062FF, 0xF5A062FF, 0xDC7843FF, 0xCB5E2EFF, 0xCB5E2EFF, 0xCB5E2EFF,
    0xCB5E2EFF, 0xCB5E2EFF, 0xCB5E2EFF, 0xCB5E2EFF, 0xCB5E2EFF, 0xCA5E2EFF, 0x5A2610FF, 0x4C1E0CFF,
    0x4C1E0CFF, 0xCF7543FF, 0xF5A062FF, 0xF5A062FF, 0xE4854DFF, 0xCB5E2EFF, 0xCB5E2EFF, 0xCB5E2EFF,
    0xCB5E2EFF, 0xCB5E2EFF, 0xCB5E2EFF, 0xCB5E2EFF, 0xCB5E2EFF, 0xCB5E2EFF, 0x733216FF, 0x4C1E0CFF,
    0x4C1E0CFF, 0xAD5D32FF, 0xF5A062FF, 0xF5A062FF, 0xEB9156FF, 0xCB5E2EFF, 0xCB5E2EFF, 0xCB5E2EFF,
    0xCB5E2EFF, 0xCB5E2EFF, 0xCB5E2EFF, 0xCB5E2EFF, 0xCB5E2EFF, 0xCB5E2EFF, 0x8B3D1DFF, 0x4C1E0CFF,
    0x4C1E0CFF, 0x793A1DFF, 0xF5A062FF, 0xF5A062FF, 0xF39D60FF, 0xCC5F2EFF, 0xCB5E2EFF, 0xCB5E2EFF};

static void extend_tangents(lens *self) {
    memcpy(self->tangents, tangent_table, sizeof tangent_table);
    for (int32_t i = HALF_TURN; i < FINE_ANGLES; i++)
        self->tangents[i] = tangent_table[i < HALF_TURN * 3 / 2 ? HALF_TURN - 1 : 0];
    if (!self->original)
        return;
    memcpy(self->tangents + HALF_TURN, after_tangents, sizeof after_tangents);
    memcpy(self->tangents + FINE_ANGLES - STRAY_ANGLES, before_tangents, sizeof before_tangents);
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
                                  .row_limit = self->original ? INT32_MAX : 2 * TP_MAX_FRAME_HEIGHT,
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
            (int16_t)((SKY_HORIZON + (below * sky_step >> 16)) & (TP_COLUMN_PERIOD - 1));
    }
}
