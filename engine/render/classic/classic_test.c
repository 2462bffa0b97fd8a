/* The module through its interface. The suite's goldens hold it to the reference's pixels. */
#include "base/angle.h"
#include "base/seeded.h"
#include "refresh/testing/stage.h"

enum { WEST, EAST, MAX_SPRITES = 200, SPRITE_TEXEL = 0x70 };
enum { VISPLANES, DRAWSEGS, SPRITES, OPENINGS, SOLID_SEGS };

/* The stage's map, which a test may change. Every sprite is in the eastern sector. */
static tp_sector_look sectors[3];
static tp_side_look sides[SAMPLE_LINES + 1];
static tp_sprite sprites[MAX_SPRITES];
static int32_t sprite_count;

static int32_t next_sprite(const tp_scene *, int32_t sector, int32_t cursor, tp_sprite *out) {
    if (sector != EAST || cursor == sprite_count)
        return 0;
    *out = sprites[cursor];
    return cursor + 1;
}

static int set_up(void **state) {
    stage_set_up(state);
    stage *self = *state;
    draft_add_names(&self->bench->iwad, "S_START TROOA0 S_END");
    stage_put_picture(self, "TROOA0", (tp_rect){0, 0, 8, 4}, SPRITE_TEXEL);
    stage_put_picture(self, "PIC", (tp_rect){0, 0, 4, 3}, 100);
    stage_load(self);
    self->shown.scene.sectors = memcpy(sectors, self->level.sector_looks, sizeof sectors);
    self->shown.scene.sides = memcpy(sides, self->level.side_looks, sizeof sides);
    self->shown.scene.next_sprite = next_sprite;
    sprite_count = 0;
    return 0;
}

static tp_renderer_def definition(int32_t width, int32_t height, const tp_option *option) {
    return (tp_renderer_def){.module = MODULE_DIR "/classic.so",
                             .width = width,
                             .height = height,
                             .view_only = true,
                             .options = option,
                             .option_count = option != nullptr};
}

static void start(stage *self, int32_t scale, const tp_option *option) {
    if (!stage_start(self, definition(320 * scale, 200 * scale, option)))
        fail_msg("%s", self->bench->error.message);
}

static uint8_t pixel(const stage *self, int32_t x, int32_t y) {
    return ((const uint8_t *)self->frame.pixels)[y * self->frame.width + x];
}

static uint8_t drawn_pixel(stage *self, int32_t x, int32_t y) {
    stage_draw(self, nullptr);
    return pixel(self, x, y);
}

/* At a depth of 160 a texel is a pixel, and this one's corner is at (160, 100). */
static tp_sprite *add_sprite(int32_t flags) {
    sprites[sprite_count] = (tp_sprite){.x = to_fixed(176) + UNIT / 2,
                                        .y = to_fixed(64),
                                        .z = to_fixed(41),
                                        .flags = TP_SPRITE_BRIGHT | flags};
    return &sprites[sprite_count++];
}

static void counters_follow_the_view(void **state) {
    stage *self = *state;
    start(self, 1, nullptr);
    add_sprite(0);
    stage_draw(self, nullptr);
    const tp_counter *counters = self->frame.counters;
    assert_int_equal(self->frame.counter_count, 5);
    assert_int_equal(counters[VISPLANES].value, 4);
    assert_int_equal(counters[DRAWSEGS].value, 6);
    assert_int_equal(counters[SPRITES].value, 1);
    assert_in_range(counters[OPENINGS].value, 182, 184); /* the step is 128 wide and 112 away */
    assert_int_equal(counters[SOLID_SEGS].value, 2);
    assert_false(self->frame.beyond_original || self->frame.sequential);
}

static void a_frame_past_the_limits_is_drawn_whole(void **state) {
    stage *self = *state;
    start(self, 1, nullptr);
    while (sprite_count < 127)
        add_sprite(0);
    stage_draw(self, nullptr);
    assert_false(self->frame.beyond_original);
    add_sprite(0)->colour = 3; /* of equally near sprites, the last is on top */
    assert_int_equal(drawn_pixel(self, 164, 100), 0x20 + 4);
    assert_true(self->frame.beyond_original);
}

static void a_missing_frame_is_skipped_with_a_finding(void **state) {
    stage *self = *state;
    start(self, 1, nullptr);
    uint8_t behind = drawn_pixel(self, 164, 100);
    add_sprite(0)->frame = 1;
    add_sprite(0)->sprite = -5;
    assert_int_equal(drawn_pixel(self, 164, 100), behind);
    expect_finding(self->bench, "missing-sprite: no WAD has frame 1 of sprite 0");
    assert_true(self->frame.beyond_original);
}

static void a_ledge_hides_the_foot_of_a_sprite(void **state) {
    stage *self = *state;
    start(self, 1, nullptr);
    sectors[WEST].floor = to_fixed(38); /* its edge is 4.3 rows below the horizon */
    uint8_t ledge = drawn_pixel(self, 164, 105);
    add_sprite(0)->z = to_fixed(38) - UNIT / 2;
    assert_int_equal(drawn_pixel(self, 164, 104), SPRITE_TEXEL + 4);
    assert_int_equal(pixel(self, 164, 105), ledge);

    sprites[0].z = to_fixed(38); /* as in the original, one that is no lower is never hidden */
    assert_int_not_equal(drawn_pixel(self, 164, 105), ledge);
}

static void fuzz_darkens_a_neighbour_chosen_by_the_tic(void **state) {
    stage *self = *state;
    start(self, 1, nullptr);
    add_sprite(0)->z += 2 * UNIT;
    uint8_t above = drawn_pixel(self, 160, 99), below = pixel(self, 160, 101);
    add_sprite(TP_SPRITE_FUZZY);
    assert_int_equal(drawn_pixel(self, 160, 100), below + 6);
    self->shown.scene.tic = 51;
    assert_int_equal(drawn_pixel(self, 160, 100), above + 6);
}

static void translucency_mixes_only_what_glows(void **state) {
    stage *self = *state;
    const char *shares[] = {"25", "50", "75"};
    for (int32_t i = 0; i < 3; i++) {
        start(self, 1, &(tp_option){"translucency", shares[i]});
        sprite_count = 0;
        int32_t behind = drawn_pixel(self, 164, 101);
        tp_sprite *sprite = add_sprite(0);
        int32_t front = drawn_pixel(self, 164, 101);
        assert_int_equal(front, SPRITE_TEXEL + 4 + 16);
        sprite->flags |= TP_SPRITE_GLOWING;
        int32_t mixed = (front * (3 - i) + behind * (i + 1)) / 4;
        assert_in_range(drawn_pixel(self, 164, 101), mixed, mixed + 1);
    }
}

/* The far wall's texels are 0.67 pixels tall, and from x = 200 they are 2.9. */
static void blur_mixes_the_last_frame_into_magnified_walls(void **state) {
    stage *self = *state;
    const struct {
        const char *pixels;
        int32_t eye, wall_change, floor_change;
    } cases[] = {{"2", 16, 10, 10}, {"2", 200, 5, 10}, {"3", 200, 10, 10}, {"0", 16, 5, 5}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start(self, 1, &(tp_option){"blur", cases[i].pixels});
        self->shown.scene.x = to_fixed(cases[i].eye);
        self->shown.scene.z = to_fixed(8);
        self->shown.scene.fixed_colormap = 1;
        uint8_t wall = drawn_pixel(self, 160, 90), floor = pixel(self, 160, 199);
        assert_true(self->frame.sequential);
        self->shown.scene.fixed_colormap = 11;
        assert_int_equal(drawn_pixel(self, 160, 90), wall + cases[i].wall_change);
        assert_int_equal(pixel(self, 160, 199), floor + cases[i].floor_change);
    }
}

static void wrong_options_are_refused(void **state) {
    stage *self = *state;
    const tp_option wrong[] = {{"vectors", "neon"}, {"translucency", "60"},
                               {"blur", "-1"},      {"blur", ""},
                               {"blur", "2px"},     {"blur", "99999999999"}};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        expect_refusal(self->bench, stage_start(self, definition(0, 0, &wrong[i])), wrong[i].name);
}

static void paint_2d(canvas *on, const screen *) {
    int32_t picture = canvas_named(on, "PIC").number;
    on->calls->draw_fill(on->module, (tp_rect){300, 50, INT32_MAX, 9}, 40);
    on->calls->draw_fade(on->module);
    on->calls->draw_tile(on->module, (tp_rect){-9, 100, 400, 200}, 1);
    on->calls->draw_picture(on->module, -1, -1, picture, 0);
    on->calls->draw_picture(on->module, 10, 0, picture, TP_FLIP_X | TP_FLIP_Y);
    on->calls->draw_picture(on->module, INT32_MAX, INT32_MIN, picture, 0);
    on->calls->draw_stretched(on->module, (tp_rect){50, 0, 8, 9}, picture);
    on->calls->draw_raw(
        on->module, (tp_rect){300, 50, 2, 1},
        &(tp_raw_image){TP_RAW_RGBA, 2, 1, (uint8_t[]){9, 246, 7, 255, 156, 99, 7, 51}});
    on->calls->draw_raw(on->module, (tp_rect){0, 60, 1, 2},
                        &(tp_raw_image){TP_RAW_INDEXED, 1, 2, (uint8_t[]){30, 31}});
}

static void the_2d_calls_stretch_and_clip(void **state) {
    stage *self = *state;
    const struct {
        int32_t x, y, colour;
    } points[] = {{0, 0, 117},   {3, 0, 16},    {10, 0, 135}, {13, 2, 100},  {57, 3, 119},
                  {70, 165, 63}, {319, 58, 56}, {300, 50, 9}, {301, 50, 76}, {0, 61, 31}};
    for (int32_t scale = 1; scale <= 3; scale += 2) {
        start(self, scale, nullptr);
        stage_draw(self, paint_2d);
        for (size_t i = 0; i < COUNT_OF(points); i++)
            for (int32_t within = 0; within < scale; within++)
                assert_int_equal(
                    pixel(self, points[i].x * scale + within, points[i].y * scale + within),
                    points[i].colour);
    }
}

/* The tic's bits choose what is drawn besides a picture below the view. */
static void paint_bar(canvas *on, const screen *shown) {
    int32_t picture = canvas_named(on, "PIC").number, choices = shown->scene.tic;
    on->calls->render_view(on->module, &shown->scene, choices & 1 ? 200 : 168);
    if (choices & 2)
        on->calls->draw_fill(on->module, (tp_rect){0, 190, 9, 9}, 5);
    on->calls->draw_picture(on->module, 50, choices & 4 ? 167 : 170, picture, choices >> 3);
}

static void no_frame_keeps_anything_of_the_last(void **state) {
    stage *self = *state;
    uint64_t alone[16];
    for (self->shown.scene.tic = 0; self->shown.scene.tic < 16; self->shown.scene.tic++) {
        start(self, 1, nullptr);
        stage_draw(self, paint_bar);
        alone[self->shown.scene.tic] = tp_frame_hash(&self->frame);
    }
    for (int32_t i = 0; i < 2 * 16 * 16; i++) { /* every pair */
        self->shown.scene.tic = i % 2 ? i / 32 : i / 2 % 16;
        stage_draw(self, paint_bar);
        assert_int_equal(tp_frame_hash(&self->frame), alone[self->shown.scene.tic]);
    }
}

/* Flats change by one colour a texel, and light by one a step, so near misses stay small. */
static void any_size_shows_the_same_view(void **state) {
    stage *self = *state;
    static uint8_t small[200][320];
    self->shown.scene.angle = ANGLE_45 / 3;
    start(self, 1, nullptr);
    stage_draw(self, nullptr);
    memcpy(small, self->frame.pixels, sizeof small);
    const int32_t sizes[][2] = {{321, 200}, {320, 2160}, {3840, 201}, {1280, 800}, {3840, 2160}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        int32_t width = sizes[i][0], height = sizes[i][1], far_off = 0;
        assert_true(stage_start(self, definition(width, height, nullptr)));
        stage_draw(self, nullptr);
        for (int32_t y = 0; y < 200; y++)
            for (int32_t x = 0; x < 320; x++)
                far_off += wrap_abs(small[y][x] -
                                    pixel(self, x * width / 320, (2 * y + 1) * height / 400)) > 8;
        assert_in_range(far_off, 0, 64000 / 25);
        assert_int_not_equal(pixel(self, width - 1, height - 1), 0);
    }
}

/* Mostly plausible, and now and then anything at all. */
static int32_t wild(uint64_t *seed, int32_t low, int32_t high) {
    if (seeded_next(seed) % 12 == 0)
        return (int32_t)seeded_next(seed) >> seeded_between(seed, 0, 12);
    return seeded_between(seed, low, high);
}

static void scramble(tp_scene *scene, uint64_t *seed) {
    scene->x = wild(seed, 0, 256 * UNIT);
    scene->y = wild(seed, 0, 128 * UNIT);
    scene->z = wild(seed, 0, 128 * UNIT);
    scene->angle = (tp_angle)seeded_next(seed);
    scene->tic = scene->extra_light = scene->fixed_colormap = wild(seed, 0, 0);
    for (size_t i = 0; i < COUNT_OF(sectors); i++)
        sectors[i] = (tp_sector_look){wild(seed, -64 * UNIT, 70 * UNIT),
                                      wild(seed, 60 * UNIT, 200 * UNIT), wild(seed, 0, 255),
                                      seeded_between(seed, 0, 2), seeded_between(seed, 0, 2)};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        sides[i] = (tp_side_look){wild(seed, 0, 0), wild(seed, 0, 0), seeded_between(seed, 0, 1),
                                  seeded_between(seed, 0, 1), seeded_between(seed, 0, 1)};
    for (sprite_count = 0; sprite_count < 8; sprite_count++)
        sprites[sprite_count] =
            (tp_sprite){.x = wrap_add(scene->x, wild(seed, -30 * UNIT, 30 * UNIT)),
                        .y = wrap_add(scene->y, wild(seed, -30 * UNIT, 30 * UNIT)),
                        .z = wrap_add(scene->z, wild(seed, -9 * UNIT, 9 * UNIT)),
                        .frame = wild(seed, 0, 0),
                        .flags = wild(seed, 0, 7),
                        .colour = wild(seed, 0, 3)};
    scene->weapon_count = 1;
    scene->weapons[0] = (tp_sprite){.x = wild(seed, 0, 320 * UNIT), .y = wild(seed, 0, 200 * UNIT)};
}

static uint64_t hash_wild_scenes(stage *self, int32_t width, int32_t height, const char *vectors) {
    assert_true(stage_start(self, definition(width, height, &(tp_option){"vectors", vectors})));
    uint64_t seed = (uint64_t)width, hash = 0;
    for (int32_t round = 0; round < 300; round++) {
        scramble(&self->shown.scene, &seed);
        stage_draw(self, nullptr);
        hash = hash * 31 + tp_frame_hash(&self->frame) + self->frame.beyond_original;
    }
    return hash;
}

static void wild_scenes_give_the_same_pixels_on_every_cpu(void **state) {
    for (int32_t extra = 0; extra <= 77; extra += 77) {
        uint64_t portable = hash_wild_scenes(*state, 320 + extra, 200 + extra, "off");
        assert_int_equal(hash_wild_scenes(*state, 320 + extra, 200 + extra, "avx2"), portable);
        assert_int_equal(hash_wild_scenes(*state, 320 + extra, 200 + extra, "auto"), portable);
    }
}

int main(void) {
#define VIEW_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, stage_tear_down)
    const struct CMUnitTest tests[] = {
        VIEW_TEST(counters_follow_the_view),
        VIEW_TEST(a_frame_past_the_limits_is_drawn_whole),
        VIEW_TEST(a_missing_frame_is_skipped_with_a_finding),
        VIEW_TEST(a_ledge_hides_the_foot_of_a_sprite),
        VIEW_TEST(fuzz_darkens_a_neighbour_chosen_by_the_tic),
        VIEW_TEST(translucency_mixes_only_what_glows),
        VIEW_TEST(blur_mixes_the_last_frame_into_magnified_walls),
        VIEW_TEST(wrong_options_are_refused),
        VIEW_TEST(the_2d_calls_stretch_and_clip),
        VIEW_TEST(no_frame_keeps_anything_of_the_last),
        VIEW_TEST(any_size_shows_the_same_view),
        VIEW_TEST(wild_scenes_give_the_same_pixels_on_every_cpu),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
