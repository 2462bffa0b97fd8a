/* Which pixels a polygon gets: watertight meshes, clipping and the span buffer. */
#include "base/unit_test.h"
#include "render/mappers/testing/easel.h"

#include <math.h>
#include <string.h>

enum { MOST_CELLS = 24 };

static void draw_triangle(easel *on, uint16_t index, corner a, corner b, corner c) {
    const surface flat = {.w.origin = 1};
    trapezoid parts[2];
    assert_true(raster_draw(&on->raster, &(brush){.surface = &flat, .texture = {&index, 1, 1}},
                            triangle_strip(a, b, c, parts)));
}

static void wipe(easel *on) {
    for (int32_t i = 0; i < PIXELS; i++)
        on->pixels[i] = KEY_COLOUR;
    on->raster.counts = (raster_counts){};
}

static int32_t count_drawn(const easel *on) {
    int32_t count = 0;
    for (int32_t i = 0; i < PIXELS; i++)
        count += on->pixels[i] != KEY_COLOUR;
    return count;
}

/* A grid that reaches past the frame. Snapping puts corners and edges on the pixels' centres. */
static double shaken(easel *on, int32_t line, int32_t cells, int32_t size, bool snapped) {
    double place = (line + random_between(on, -0.12, 0.12)) * 2 * size / cells - size / 2.0;
    return snapped ? round(2 * place) / 2 : place;
}

static void a_mesh_covers_each_pixel_once(void **state) {
    easel *on = *state;
    corner grid[MOST_CELLS + 1][MOST_CELLS + 1];
    for (int32_t round = 0; round < 300; round++) {
        int32_t cells = seeded_between(&on->seed, 1, MOST_CELLS);
        for (int32_t y = 0; y <= cells; y++)
            for (int32_t x = 0; x <= cells; x++) {
                grid[y][x].x = shaken(on, x, cells, WIDTH, round % 2);
                grid[y][x].y = shaken(on, y, cells, HEIGHT, round % 2);
            }
        wipe(on);
        for (int32_t y = 0; y < cells; y++)
            for (int32_t x = 0; x < cells; x++) {
                int32_t lean = seeded_between(&on->seed, 0, 1);
                corner from = grid[y][x + lean], to = grid[y + 1][x + !lean];
                draw_triangle(on, 1, from, to, grid[y][x + !lean]);
                draw_triangle(on, 2, to, grid[y + 1][x + lean], from);
            }
        assert_int_equal(count_drawn(on), PIXELS);
        assert_int_equal(on->raster.counts.pixels, PIXELS);
    }
}

static corner random_corner(easel *on, double reach) {
    double x = random_between(on, -reach, reach);
    return (corner){WIDTH / 2.0 + x, HEIGHT / 2.0 + random_between(on, -reach, reach)};
}

/* In pixels, and positive on one side. */
static double distance(corner from, corner to, corner point) {
    double dx = to.x - from.x, dy = to.y - from.y;
    return (dx * (point.y - from.y) - dy * (point.x - from.x)) / hypot(dx, dy);
}

static void a_clipped_triangle_gets_just_the_centres_inside_it(void **state) {
    easel *on = *state;
    int32_t partly_shown = 0;
    for (int32_t round = 0; round < 600; round++) {
        double reach = round % 3 == 0 ? 30 : round % 3 == 1 ? 200 : 900000;
        corner a = random_corner(on, 70), b = random_corner(on, reach),
               c = random_corner(on, reach);
        wipe(on);
        draw_triangle(on, 1, a, b, c);
        double turn = copysign(1, distance(a, b, c));
        for (int32_t y = 0; y < HEIGHT; y++)
            for (int32_t x = 0; x < WIDTH; x++) {
                corner centre = {x + 0.5, y + 0.5};
                double depth =
                    fmin(fmin(turn * distance(a, b, centre), turn * distance(b, c, centre)),
                         turn * distance(c, a, centre));
                assert_true(fabs(depth) < 1.0 / SUBPIXELS ||
                            (on->pixels[y * WIDTH + x] != KEY_COLOUR) == (depth > 0));
            }
        int32_t drawn = count_drawn(on);
        assert_int_equal(on->raster.counts.pixels, drawn);
        partly_shown += drawn > 0 && drawn < PIXELS;
    }
    assert_true(partly_shown > 400);
}

static void the_span_buffer_shows_the_first_polygon_with_no_overdraw(void **state) {
    enum { TRIANGLES = 60 };
    easel *on = *state;
    span_buffer *covered =
        span_buffer_init(test_malloc(span_buffer_size(WIDTH, HEIGHT)), WIDTH, HEIGHT);
    corner corners[TRIANGLES][3];
    uint16_t expected[PIXELS];
    for (int32_t round = 0; round < 50; round++) {
        wipe(on);
        raster_use_span_buffer(&on->raster, nullptr);
        for (int32_t i = TRIANGLES - 1; i >= 0; i--) {
            for (int32_t k = 0; k < 3; k++)
                corners[i][k] = random_corner(on, 70);
            draw_triangle(on, i, corners[i][0], corners[i][1], corners[i][2]);
        }
        assert_true(on->raster.counts.pixels > 2 * count_drawn(on));
        memcpy(expected, on->pixels, sizeof expected);

        wipe(on);
        raster_use_span_buffer(&on->raster, covered);
        for (int32_t i = 0; i < TRIANGLES; i++)
            draw_triangle(on, i, corners[i][0], corners[i][1], corners[i][2]);
        assert_memory_equal(on->pixels, expected, sizeof expected);
        assert_int_equal(on->raster.counts.pixels, count_drawn(on));
    }
    test_free(covered);
}

static void the_span_buffer_holds_a_comb_and_lets_sprites_through(void **state) {
    easel *on = *state;
    span_buffer *covered =
        span_buffer_init(test_malloc(span_buffer_size(WIDTH, HEIGHT)), WIDTH, HEIGHT);
    raster_use_span_buffer(&on->raster, covered);
    surface what = random_surface(on);
    brush with = random_brush(on, (render_state){.lit = true}, &what);
    for (int32_t x = WIDTH - 1; x >= 0; x -= 2)
        draw_box(on, &with, x, 0, 1, HEIGHT);
    draw_box(on, &with, 0, 0, WIDTH, HEIGHT);
    assert_int_equal(on->raster.counts.pixels, PIXELS);
    with.state.holy = true;
    draw_box(on, &with, 0, 0, WIDTH, HEIGHT);
    assert_int_equal(on->raster.counts.pixels, 2 * PIXELS);
    test_free(covered);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(a_mesh_covers_each_pixel_once),
        EASEL_TEST(a_clipped_triangle_gets_just_the_centres_inside_it),
        EASEL_TEST(the_span_buffer_shows_the_first_polygon_with_no_overdraw),
        EASEL_TEST(the_span_buffer_holds_a_comb_and_lets_sprites_through),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
