/* For tests: a small frame with made-up colours, and random things to draw on it. */
#ifndef RENDER_MAPPERS_TESTING_EASEL_H
#define RENDER_MAPPERS_TESTING_EASEL_H

#include "base/seeded.h"
#include "render/mappers/colour.h"
#include "render/mappers/raster.h"
#include "render/mappers/triangle.h"

enum { WIDTH = 101, HEIGHT = 67, PIXELS = WIDTH * HEIGHT, SIDE = 16 };

typedef struct easel {
    uint64_t seed;
    uint8_t palette[256][3], colormaps[TP_COLORMAP_COUNT][256];
    uint16_t texels[SIDE * SIDE];
    uint16_t pixels[PIXELS + GROUP];
    raster raster;
} easel;

#define EASEL_TEST(test) cmocka_unit_test_setup_teardown(test, easel_create, easel_destroy)

int easel_create(void **state);
int easel_destroy(void **state);

static inline double random_between(easel *self, double low, double high) {
    return low + (high - low) * (double)(seeded_next(&self->seed) >> 11) / 0x1p53;
}

/* A leaning plane that stays ahead of the eye over the whole frame. */
surface random_surface(easel *self);

/* Fills the easel's texture with what suits the state. */
brush random_brush(easel *self, render_state state, const surface *what);

void draw_box(easel *self, const brush *with, int32_t x, int32_t y, int32_t width, int32_t height);

#endif
