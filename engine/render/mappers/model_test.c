/* Each mapper against a plain floating-point model of it. */
#include "base/fixed.h"
#include "base/unit_test.h"
#include "render/mappers/testing/easel.h"

#include <math.h>
#include <string.h>

enum { ROUNDS = 20 };

static const render_state states[] = {
    {.alpha = ALPHA_NONE},       {.lit = true},           {.holy = true},
    {.lit = true, .holy = true}, {.alpha = ALPHA_HALF},   {.alpha = ALPHA_TRUE},
    {.alpha = ALPHA_DITHERED},   {.alpha = ALPHA_SHADOW},
};

/* Channels from 0 to 1. */
typedef struct tint {
    double channels[3];
} tint;

static tint tint_of_565(uint16_t pixel) {
    return (tint){{(pixel >> 11) / 31.0, (pixel >> 5 & 63) / 63.0, (pixel & 31) / 31.0}};
}

static tint tint_of_4444(uint16_t texel) {
    return (tint){{(texel >> 8 & 15) / 15.0, (texel >> 4 & 15) / 15.0, (texel & 15) / 15.0}};
}

static tint tint_of_index(const easel *on, int32_t index) {
    const uint8_t *rgb = on->palette[index];
    return (tint){{rgb[0] / 255.0, rgb[1] / 255.0, rgb[2] / 255.0}};
}

static tint blend(tint under, tint over, double alpha) {
    for (int32_t i = 0; i < 3; i++)
        under.channels[i] += (over.channels[i] - under.channels[i]) * alpha;
    return under;
}

/* `steps` is in those of the five-bit channels. */
static bool is_near(uint16_t pixel, tint expected, double steps) {
    tint got = tint_of_565(pixel);
    for (int32_t i = 0; i < 3; i++)
        if (fabs(got.channels[i] - expected.channels[i]) * 31 > steps)
            return false;
    return true;
}

static bool is_borderline(double value) {
    return fabs(value - round(value)) < 0.01;
}

static double divided(const gradient *of, const surface *what, int32_t x, int32_t y) {
    return gradient_at(of, x, y) / gradient_at(&what->w, x, y);
}

/* For a polygon that fills the frame. */
static double coordinate(const easel *on, const gradient *of, const surface *what, int32_t x,
                         int32_t y) {
    if (on->raster.mapping == MAPPING_PERSPECTIVE)
        return divided(of, what, x, y);
    double left = divided(of, what, 0, y), right = divided(of, what, WIDTH - 1, y);
    return left + (right - left) * x / (WIDTH - 1);
}

static uint16_t texel_at(const brush *with, double u, double v) {
    return with->texture
        .texels[((int32_t)floor(v) & (SIDE - 1)) * SIDE + ((int32_t)floor(u) & (SIDE - 1))];
}

static tint model(const easel *on, const brush *with, uint16_t texel, double light, tint under) {
    if (with->state.alpha == ALPHA_HALF)
        return blend(under, tint_of_565(with->colour), texel >> 12 ? 0.5 : 0);
    if (with->state.alpha == ALPHA_TRUE)
        return blend(under, tint_of_4444(texel), (texel >> 12) / 15.0);
    if (texel == CLEAR_TEXEL)
        return under;
    int32_t row =
        clamp_int((int32_t)floor(light), with->surface->first_row, with->surface->last_row);
    return tint_of_index(on, with->state.lit ? on->colormaps[row][texel] : texel);
}

static void scribble(easel *on, uint16_t *copy) {
    for (int32_t i = 0; i < PIXELS; i++)
        copy[i] = on->pixels[i] = (uint16_t)seeded_next(&on->seed);
}

static void stand_upright(surface *what) {
    what->u.dy = what->w.dy = what->light.dy = 0;
}

static void compare_with_model(easel *on, render_state state, double steps) {
    uint16_t under[PIXELS];
    int32_t compared = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        on->raster.mapping = round % 2 ? MAPPING_AFFINE : MAPPING_PERSPECTIVE;
        surface what = random_surface(on);
        if (round % 3 == 0)
            stand_upright(&what);
        if (round % 5 == 0)
            what.first_row = what.last_row;
        brush with = random_brush(on, state, &what);
        scribble(on, under);
        draw_box(on, &with, 0, 0, WIDTH, HEIGHT);
        for (int32_t i = 0; i < PIXELS; i++) {
            int32_t x = i % WIDTH, y = i / WIDTH;
            double u = coordinate(on, &what.u, &what, x, y),
                   v = coordinate(on, &what.v, &what, x, y);
            double light = gradient_at(&what.light, x, y);
            if (is_borderline(u) || is_borderline(v) || is_borderline(light))
                continue;
            tint expected = model(on, &with, texel_at(&with, u, v), light, tint_of_565(under[i]));
            assert_true(is_near(on->pixels[i], expected, steps));
            compared++;
        }
    }
    assert_true(compared > ROUNDS * PIXELS * 9 / 10);
}

static void opaque_mappers_show_the_nearest_colour(void **state) {
    for (int32_t i = 0; i < 4; i++)
        compare_with_model(*state, states[i], 0.501);
}

static void half_alpha_mixes_one_colour(void **state) {
    compare_with_model(*state, (render_state){.alpha = ALPHA_HALF}, 0.501);
}

/* The colour, the alpha and the result are each rounded once. */
static void true_alpha_mixes_each_texel(void **state) {
    compare_with_model(*state, (render_state){.alpha = ALPHA_TRUE}, 1.5);
}

static void dithered_alpha_draws_as_much_as_it_has_gathered(void **state) {
    easel *on = *state;
    const surface what = {
        .u = {1, 0, 0.5}, .v = {0, 1, 0.5}, .w.origin = 1, .u_mask = SIDE - 1, .v_mask = SIDE - 1};
    brush with = random_brush(on, (render_state){.alpha = ALPHA_DITHERED}, &what);
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        on->texels[i] |= 1; /* so that none is the frame's black */
    draw_box(on, &with, 0, 0, WIDTH, HEIGHT);
    for (int32_t y = 0; y < HEIGHT; y++) {
        double owed = 0;
        for (int32_t x = 0; x < WIDTH; x++) {
            uint16_t texel = texel_at(&with, x, y), pixel = on->pixels[y * WIDTH + x];
            owed += (texel >> 12) / 15.0 - (pixel != 0);
            assert_true(fabs(owed) < 0.99);
            assert_true(pixel == 0 || is_near(pixel, tint_of_4444(texel), 0.501));
        }
    }
}

static void a_shadow_darkens_through_the_colormap_once_or_more(void **state) {
    easel *on = *state;
    const surface what = {.u = {1, 0, 0.5}, .w.origin = 1, .u_mask = 1};
    const brush with = {{.alpha = ALPHA_SHADOW}, &what, {(uint16_t[]){0x1000, 0x0FFF}, 2, 1}, 0};
    const uint16_t *colours = on->raster.shades[UNLIT_ROW];
    for (int32_t i = 0; i < PIXELS; i++)
        on->pixels[i] = colours[9];
    on->pixels[0] = KEY_COLOUR; /* which is in no palette */
    draw_box(on, &with, 0, 0, WIDTH, HEIGHT);
    assert_true(is_near(on->pixels[0], (tint){{0.66, 0, 0.66}}, 6));
    double mean_depth = 0;
    for (int32_t i = 1; i < PIXELS; i++) {
        int32_t depth = 0;
        for (int32_t index = 9; depth < 9 && on->pixels[i] != colours[index]; depth++)
            index = on->colormaps[FUZZ_ROW][index];
        bool clear = i % WIDTH % 2;
        assert_in_range(depth, !clear, clear ? 0 : 3);
        mean_depth += depth * 2.0 / PIXELS;
    }
    assert_true(fabs(mean_depth - 1.75) < 0.1);
}

static int32_t row_shown(const easel *on, int32_t x, int32_t y) {
    for (int32_t row = 0; row < TP_COLORMAP_COUNT; row++)
        if (on->raster.shades[row][0] == on->pixels[y * WIDTH + x])
            return row;
    return TP_NONE;
}

/* A row stands for the light in the middle of its range. */
static void a_fractional_light_alternates_between_its_neighbours(void **state) {
    easel *on = *state;
    on->raster.dither = true;
    for (int32_t quarters = 40; quarters <= 48; quarters++) {
        surface what = {.w.origin = 1, .light.origin = quarters / 4.0 + 0.5, .last_row = 31};
        what.u.dy = quarters & 2; /* upright or not */
        int32_t left = quarters % 2, top = quarters % 3;
        draw_box(on, &(brush){{.lit = true}, &what, {on->texels, SIDE, SIDE}, 0}, left, top, 40,
                 40);
        for (int32_t y = top; y < 39; y++)
            for (int32_t x = left; x < 39; x++) {
                assert_in_range(row_shown(on, x, y), quarters / 4, (quarters + 3) / 4);
                assert_int_equal(row_shown(on, x, y) + row_shown(on, x + 1, y) +
                                     row_shown(on, x, y + 1) + row_shown(on, x + 1, y + 1),
                                 quarters);
            }
    }
}

static void black_and_magenta_are_not_holes(void **state) {
    easel *on = *state;
    memcpy(on->palette, (uint8_t[]){0, 0, 0, 255, 0, 255}, 6);
    raster_set_shades(&on->raster, (const uint8_t *)on->colormaps, (const uint8_t *)on->palette);
    const surface what = {.u = {1, 0, 0.5}, .w.origin = 1, .u_mask = -1};
    on->pixels[0] = on->pixels[1] = on->pixels[2] = 0x1234;
    draw_box(on, &(brush){{.holy = true}, &what, {(uint16_t[]){0, 1, CLEAR_TEXEL}, 3, 1}, 0}, 0, 0,
             3, 1);
    assert_memory_equal(on->pixels, ((uint16_t[]){0, 0xF83F, 0x1234}), 6);
}

/* Along the first row u is 15 x / (x + 1): steep at first, and then nearly level. */
static void draw_steep_row(easel *on, int32_t length, int32_t u_at[]) {
    const surface what = {.u = {15, 0, 0.1}, .w = {1, 0, 1}, .u_mask = -1};
    for (int32_t i = 0; i < SIDE; i++)
        on->texels[i] = (uint16_t)i;
    draw_box(on, &(brush){.surface = &what, .texture = {on->texels, SIDE, 1}}, 0, 0, length, 1);
    for (int32_t x = 0; x < length; x++)
        for (int32_t u = 0; u < SIDE; u++)
            if (on->pixels[x] == on->raster.shades[UNLIT_ROW][u])
                u_at[x] = u;
}

static void small_polygons_go_affine_and_tiny_ones_one_colour(void **state) {
    int32_t u_at[AFFINE_BELOW] = {};
    draw_steep_row(*state, AFFINE_BELOW, u_at);
    assert_memory_equal(u_at, ((int32_t[]){0, 7, 10, 11, 12}), 5 * sizeof *u_at);
    draw_steep_row(*state, AFFINE_BELOW - 1, u_at);
    assert_memory_equal(u_at, ((int32_t[]){0, 0, 1, 1, 2}), 5 * sizeof *u_at);
    draw_steep_row(*state, 5, u_at);
    assert_memory_equal(u_at, ((int32_t[]){0, 3, 6, 9, 12}), 5 * sizeof *u_at);
    draw_steep_row(*state, 4, u_at);
    assert_memory_equal(u_at, ((int32_t[]){10, 10, 10, 10}), 4 * sizeof *u_at);
}

static void alpha_with_light_or_holes_is_refused(void **state) {
    easel *on = *state;
    surface what = random_surface(on);
    trapezoid box = {0, WIDTH, NO_TOP, NO_BOTTOM};
    for (alpha_mode alpha = ALPHA_HALF; alpha <= ALPHA_SHADOW; alpha++)
        for (int32_t extras = 1; extras < 4; extras++) {
            brush with = random_brush(on, (render_state){extras & 1, extras & 2, alpha}, &what);
            assert_false(raster_draw(&on->raster, &with, (strip){&box, 1}));
        }
    assert_int_equal(on->raster.counts.pixels, 0);
}

static void spoil(easel *on, surface *what) {
    const double wild[] = {0, -1, 1e-30, 1e6, -1e9, 1e30, -1e300, INFINITY, NAN};
    double *values[] = {&what->u.dx, &what->v.origin, &what->w.dx, &what->w.origin,
                        &what->light.dy};
    double value = wild[seeded_between(&on->seed, 0, COUNT_OF(wild) - 1)];
    *values[seeded_between(&on->seed, 0, COUNT_OF(values) - 1)] = value;
    what->u_mask = what->v_mask = -1;
}

static void magnified_rows_equal_rows_drawn_singly(void **state) {
    easel *on = *state;
    uint16_t under[PIXELS], whole[PIXELS];
    for (int32_t round = 0; round < 100; round++) {
        surface what = random_surface(on);
        what.u.dy = what.v.dx = what.w.dx = what.w.dy = what.light.dy = 0;
        what.v.dy /= 2;
        brush with = random_brush(on, (render_state){.holy = round & 1}, &what);
        int32_t x = round % 9, width = 1 + round % (WIDTH - 9);
        scribble(on, under);
        draw_box(on, &with, x, 0, width, HEIGHT);
        memcpy(whole, on->pixels, sizeof whole);
        memcpy(on->pixels, under, sizeof under);
        for (int32_t y = 0; y < HEIGHT; y++)
            draw_box(on, &with, x, y, width, 1);
        assert_memory_equal(on->pixels, whole, sizeof whole);
    }
}

/* Senseless gradients must give the same pixels too, and must stay inside the texture. */
static void vectors_change_no_pixel(void **state) {
    easel *on = *state;
    uint16_t under[PIXELS], expected[PIXELS];
    for (int32_t round = 0; round < 280; round++) {
        surface what = random_surface(on);
        if (round % 3 == 0)
            stand_upright(&what);
        if (round >= 140)
            spoil(on, &what);
        brush with = random_brush(on, states[round / 4 % COUNT_OF(states)], &what);
        on->raster.mapping = round & 1 ? MAPPING_AFFINE : MAPPING_PERSPECTIVE;
        on->raster.dither = round & 2;
        scribble(on, under);
        trapezoid parts[2];
        strip where = triangle_strip((corner){-9, 3}, (corner){WIDTH + 30, round % HEIGHT},
                                     (corner){round % WIDTH, HEIGHT + 5}, parts);
        for (vector_level level = VECTORS_NONE; level <= best_vector_level(); level++) {
            memcpy(on->pixels, under, sizeof under);
            on->raster.locate = locator_for(level);
            assert_true(raster_draw(&on->raster, &with, where));
            if (level == VECTORS_NONE)
                memcpy(expected, on->pixels, sizeof expected);
            else
                assert_memory_equal(on->pixels, expected, sizeof expected);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(opaque_mappers_show_the_nearest_colour),
        EASEL_TEST(half_alpha_mixes_one_colour),
        EASEL_TEST(true_alpha_mixes_each_texel),
        EASEL_TEST(dithered_alpha_draws_as_much_as_it_has_gathered),
        EASEL_TEST(a_shadow_darkens_through_the_colormap_once_or_more),
        EASEL_TEST(a_fractional_light_alternates_between_its_neighbours),
        EASEL_TEST(black_and_magenta_are_not_holes),
        EASEL_TEST(small_polygons_go_affine_and_tiny_ones_one_colour),
        EASEL_TEST(alpha_with_light_or_holes_is_refused),
        EASEL_TEST(magnified_rows_equal_rows_drawn_singly),
        EASEL_TEST(vectors_change_no_pixel),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
