/* Every set of kernels that this CPU runs, against a plain model or the portable set. */
#include "base/seeded.h"
#include "base/unit_test.h"
#include "render/classic/lens.h"

#include <string.h>

enum { SIDE = 300, AREA = SIDE * SIDE, ROUNDS = 3000 };

static uint8_t noise[AREA], wanted[AREA + OVERRUN], got[AREA + OVERRUN];
static uint64_t seed;
static kernels set;

static int32_t between(int32_t low, int32_t high) {
    return seeded_between(&seed, low, high);
}

/* Of any size and either sign. */
static uint32_t any_step(void) {
    return (uint32_t)((int32_t)seeded_next(&seed) >> between(0, 20));
}

static int set_up(void **state) {
    set = kernels_up_to(*(const vector_level *)*state);
    seed = 1;
    for (size_t i = 0; i < AREA; i++)
        noise[i] = wanted[i] = got[i] = (uint8_t)seeded_next(&seed);
    return 0;
}

static void assert_same(size_t size) {
    if (memcmp(got, wanted, size) != 0)
        assert_memory_equal(got, wanted, size);
}

static void columns_repeat_after_128_texels(void **) {
    for (int32_t round = 0; round < ROUNDS; round++) {
        const uint8_t *texels = noise + between(0, 999), *colormap = noise + between(0, 999);
        uint32_t at = (uint32_t)seeded_next(&seed), step = any_step() >> 7;
        int32_t start = between(0, 70), count = between(1, SIDE);
        for (int32_t i = 0; i < count; i++)
            wanted[start + i] = colormap[texels[(at + (uint32_t)i * step) >> 16 & 127]];
        set.draw_column(got + start, count, texels, colormap, at, step);
        assert_same(500);
    }
}

static void spans_walk_in_any_direction(void **) {
    static flat_texels flat;
    lay_out_flat(&flat, noise);
    for (int32_t round = 0; round < ROUNDS; round++) {
        const uint8_t *colormap = noise + between(0, 999);
        flat_walk walk = {any_step(), any_step(), any_step(), any_step()};
        if (round % 16 == 0) /* the edges of the kernels' cases */
            walk.u_step = (uint32_t)between(-33, 33) << 26;
        if (round % 24 == 0)
            walk.v_step = (uint32_t)between(-1, 1) << (round % 48 ? 26 : 31);
        uint32_t start = (uint32_t)between(0, 70), count = (uint32_t)between(1, SIDE);
        for (uint32_t i = 0; i < count; i++)
            wanted[start + i] = colormap[noise[((walk.v + i * walk.v_step) >> 26) * 64 +
                                               ((walk.u + i * walk.u_step) >> 26)]];
        set.draw_span(got + start, (int32_t)count, &flat, colormap, &walk);
        assert_same(500);
    }
}

static void transposes_of_any_size_are_exact(void **) {
    for (int32_t round = 0; round < 40; round++) {
        int32_t rows = between(TILE_ROWS, 200), columns = between(TILE_COLUMNS, 200);
        for (int32_t row = 0; row < rows; row++)
            for (int32_t column = 0; column < columns; column++)
                wanted[column * SIDE + row] = noise[round + row * 211 + column];
        set.transpose(got, SIDE, noise + round, 211, rows, columns);
        assert_same(AREA);
    }
}

static bitmap *holed_bitmap(int32_t width, int32_t height) {
    size_t size = 2 * (size_t)width * (size_t)height;
    bitmap *made = test_calloc(1, sizeof(bitmap) + size + BITMAP_SLACK);
    *made = (bitmap){.width = width, .height = height};
    for (size_t i = 0; i < size; i++)
        made->texels[i] = i / (size_t)width % 2 ? (noise[i] > 80) * 255 : noise[i];
    return made;
}

static void stamps_scale_flip_and_clip(void **) {
    enum { WIDTH = 700, HEIGHT = 20, ROWS = 40 };
    bitmap *source = holed_bitmap(WIDTH, HEIGHT);
    int16_t columns[SIDE + OVERRUN], rows[ROWS], top[SIDE + OVERRUN], end[SIDE + OVERRUN];
    for (int32_t round = 0; round < 300; round++) {
        stamp job = {source,        between(0, 99),    between(100, SIDE),
                     between(0, 9), between(10, ROWS), columns,
                     rows,          {top, end},        round % 3 ? noise + round : nullptr};
        int32_t stride = between(1, 4000) >> between(0, 8);
        for (int32_t x = 0; x < SIDE + OVERRUN; x++) {
            int32_t column = clamp_int((x - job.x) * stride / 16, 0, WIDTH - 1);
            columns[x] = (int16_t)(round % 2 ? column : WIDTH - 1 - column);
            top[x] = (int16_t)between(-3, 25);
            end[x] = (int16_t)between(15, ROWS + 3);
        }
        for (int32_t y = 0; y < ROWS; y++)
            rows[y] = (int16_t)(y * (round % 5) / 4 % HEIGHT);
        for (int32_t y = job.y; y < job.end_y; y++)
            for (int32_t x = job.x; x < job.end_x; x++) {
                const uint8_t *texel = source->texels + 2 * WIDTH * rows[y] + columns[x];
                if (texel[WIDTH] && y >= top[x] && y < end[x])
                    wanted[y * SIDE + x] = job.colormap ? job.colormap[*texel] : *texel;
            }
        set.draw_stamp(got, SIDE, &job);
        assert_same((size_t)(ROWS + 1) * SIDE);
    }
    test_free(source);
}

static void the_first_silhouette_that_is_set_wins(void **) {
    enum { UNSET = 3, OTHERWISE = 99 };
    int16_t rows[SIDE + 2 * OVERRUN], out[SIDE + OVERRUN];
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        rows[i] = (int16_t)between(-9, 9);
    for (int32_t round = 0; round < 300; round++) {
        silhouette edges[5];
        int32_t count = round % 6, first = between(0, 99), end = first + between(1, 99);
        for (int32_t i = 0; i < count; i++)
            edges[i] =
                (silhouette){between(0, 199), between(1, 99), rows + OVERRUN + between(0, 99)};
        set.merge_silhouettes(out, first, end, edges, count, UNSET, OTHERWISE);
        for (int32_t x = first; x < end; x++) {
            int32_t row = UNSET;
            for (int32_t i = 0; i < count && row == UNSET; i++)
                if (x >= edges[i].x && x < edges[i].x + edges[i].count)
                    row = edges[i].rows[x - edges[i].x];
            assert_int_equal(out[x], row == UNSET ? OTHERWISE : row);
        }
    }
}

enum { SWEPT = 100, SWEEP_ROOM = SWEPT + OVERRUN };

typedef struct swept {
    int16_t edges[6][2][SWEEP_ROOM], sources[SWEEP_ROOM], shades[SWEEP_ROOM];
    int32_t steps[SWEEP_ROOM];
    int32_t on_screen;
} swept;

/* What is past the wall's end may be anything, but in the opening and the planes. */
static void sweep_into(swept *out, const kernels *with, wall_sweep sweep, int32_t parts) {
    extents *outputs[] = {&sweep.open,   &sweep.ceiling_plane, &sweep.floor_plane,
                          &sweep.middle, &sweep.upper,         &sweep.lower};
    memset(out, 0, sizeof *out);
    for (int32_t i = 0; i < 6; i++)
        if (parts >> i & 1)
            *outputs[i] = (extents){out->edges[i][0], out->edges[i][1]};
    for (int32_t x = 0; x < SWEEP_ROOM; x++) {
        sweep.open.top[x] = (int16_t)(noise[x] / 2 - parts % 3);
        sweep.open.end[x] = (int16_t)(200 - noise[x + 500] / 2);
    }
    sweep.columns = (wall_columns){out->steps, out->sources, out->shades};
    out->on_screen = with->sweep_wall(&sweep);
    for (int32_t x = sweep.count; x < SWEEP_ROOM; x++) {
        out->steps[x] = out->sources[x] = out->shades[x] = 0;
        for (int32_t i = 3; i < 6; i++)
            out->edges[i][0][x] = out->edges[i][1][x] = 0;
    }
}

static ramp any_edge(void) {
    return (ramp){between(-50, 250) * 4096 + (int32_t)any_step() / 256, (int32_t)any_step() / 512,
                  between(0, 65535)};
}

static void sweeps_agree_and_texture_as_the_original(void **) {
    static lens optics;
    lens_init(&optics, 320, 200);
    lens_set_height(&optics, 200);
    kernels portable = portable_kernels();
    for (int32_t round = 0; round < 500; round++) {
        wall_sweep sweep = {
            .screen = &optics.screen,
            .count = between(1, SWEPT),
            .scale = {between(256, 64 * UNIT) >> between(0, 8) | 256, between(0, 999), 0},
            .ceiling = any_edge(),
            .floor = any_edge(),
            .back_ceiling = any_edge(),
            .back_floor = any_edge(),
            .angles = optics.column_angles + between(0, 200),
            .facing = (tp_angle)seeded_next(&seed),
            .offset = (tp_fixed)any_step(),
            .distance = (tp_fixed)any_step(),
            .light = {between(0, 60), 0, 31}};
        swept plain, fast;
        sweep_into(&plain, &portable, sweep, round | 1);
        sweep_into(&fast, &set, sweep, round | 1);
        assert_true(memcmp(&plain, &fast, sizeof plain) == 0);
        for (int32_t i = 0; i < sweep.count; i++) {
            tp_fixed scale = sweep.scale.start + i * sweep.scale.step;
            tp_fixed tangent = optics.tangents[(sweep.facing + sweep.angles[i]) >> FINE_SHIFT];
            assert_int_equal(fast.steps[i], UINT32_MAX / (uint32_t)scale);
            assert_int_equal(fast.sources[i],
                             wrap_sub(sweep.offset, fixed_mul(tangent, sweep.distance)) >> 16);
            assert_int_equal(fast.shades[i],
                             clamp_int(sweep.light.base - min_int(scale >> 12, 47) / 2, 0, 31));
        }
    }
}

int main(void) {
    int failures = 0;
    for (vector_level level = VECTORS_OFF; level <= VECTORS_AVX512; level++) {
#define LEVEL_TEST(test) cmocka_unit_test_prestate_setup_teardown(test, set_up, nullptr, &level)
        const struct CMUnitTest tests[] = {
            LEVEL_TEST(columns_repeat_after_128_texels),
            LEVEL_TEST(spans_walk_in_any_direction),
            LEVEL_TEST(transposes_of_any_size_are_exact),
            LEVEL_TEST(stamps_scale_flip_and_clip),
            LEVEL_TEST(the_first_silhouette_that_is_set_wins),
            LEVEL_TEST(sweeps_agree_and_texture_as_the_original),
        };
        failures += cmocka_run_group_tests(tests, nullptr, nullptr);
    }
    return failures != 0;
}
