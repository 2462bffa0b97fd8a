#include "render/mappers/testing/easel.h"

#include "base/unit_test.h"

int easel_create(void **state) {
    easel *self = *state = test_calloc(1, sizeof *self);
    for (int32_t i = 0; i < 256; i++) {
        for (int32_t channel = 0; channel < 3; channel++)
            self->palette[i][channel] = (uint8_t)seeded_next(&self->seed);
        for (int32_t row = 0; row < TP_COLORMAP_COUNT; row++)
            self->colormaps[row][i] = (uint8_t)(i + 7 * row + 1);
    }
    self->raster.pixels = self->pixels;
    self->raster.width = WIDTH;
    self->raster.height = HEIGHT;
    self->raster.locate = locator_for(VECTORS_NONE);
    raster_set_shades(&self->raster, (const uint8_t *)self->colormaps,
                      (const uint8_t *)self->palette);
    return 0;
}

int easel_destroy(void **state) {
    test_free(*state);
    return 0;
}

static gradient random_gradient(easel *self, double slope, double low, double high) {
    gradient result;
    result.dx = random_between(self, -slope, slope);
    result.dy = random_between(self, -slope, slope);
    result.origin = random_between(self, low, high);
    return result;
}

surface random_surface(easel *self) {
    surface what = {.u_mask = SIDE - 1, .v_mask = SIDE - 1, .first_row = 3, .last_row = 29};
    what.u = random_gradient(self, 2, -100, 100);
    what.v = random_gradient(self, 2, -100, 100);
    what.w = random_gradient(self, 0.01, 2, 3);
    what.light = random_gradient(self, 0.3, 0, 32);
    return what;
}

brush random_brush(easel *self, render_state state, const surface *what) {
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        uint16_t bits = (uint16_t)seeded_next(&self->seed);
        bool clear = state.holy && bits < 0x4000;
        self->texels[i] = state.alpha != ALPHA_NONE ? bits : clear ? CLEAR_TEXEL : bits & 255;
    }
    return (brush){state, what, {self->texels, SIDE, SIDE}, (uint16_t)seeded_next(&self->seed)};
}

void draw_box(easel *self, const brush *with, int32_t x, int32_t y, int32_t width, int32_t height) {
    trapezoid box = {x, x + width, {0, y}, {0, y + height}};
    assert_true(raster_draw(&self->raster, with, (strip){&box, 1}));
}
