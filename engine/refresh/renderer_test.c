#include "refresh/testing/stage.h"

#define SPY TEST_MODULE_DIR "/spy.so"

static void modules_that_do_not_fit_are_refused(void **state) {
    stage *self = *state;
    expect_refusal(self->bench,
                   stage_start(self, (tp_renderer_def){.module = TEST_MODULE_DIR "/future.so"}),
                   "future.so has version 99 of the refresh API, but this engine has version 1");
    expect_refusal(self->bench, stage_start(self, (tp_renderer_def){.module = "./absent.so"}),
                   "cannot load the renderer: ./absent.so");
    expect_refusal(self->bench,
                   stage_start(self, (tp_renderer_def){.module = TEST_MODULE_DIR "/stranger.so"}),
                   "stranger.so is not a renderer");
}

static void sizes_have_limits(void **state) {
    stage *self = *state;
    tp_renderer_def def = {.module = SPY, .width = 3840, .height = 2160};
    assert_true(stage_start(self, def));
    expect_finding(self->bench, "init 3840x2160");
    def.width++;
    expect_refusal(self->bench, stage_start(self, def), "not 3841x2160");
    expect_refusal(self->bench, stage_start(self, (tp_renderer_def){.module = SPY, .height = 199}),
                   "not 320x199");
}

static void options_reach_the_module_or_are_refused(void **state) {
    stage *self = *state;
    const tp_option options[] = {{"colour", "red"}, {"colour", "blue"}, {"color", "red"}};
    tp_renderer_def def = {.module = SPY, .options = options, .option_count = 2};
    assert_true(stage_start(self, def));
    expect_finding(self->bench, "init 320x200 blue");
    def.option_count++;
    expect_refusal(self->bench, stage_start(self, def), "has no option \"color\"");
}

static void registration_follows_the_map_and_the_content(void **state) {
    stage *self = *state;
    assert_true(stage_start(self, (tp_renderer_def){.module = SPY, .view_only = true}));
    stage_draw(self, nullptr);
    assert_string_equal(self->bench->findings, "call: register new content, a map\n"
                                               "call: texture 1\n"
                                               "call: flat 1\n"
                                               "call: flat 2\n"
                                               "call: view 200\n");
    stage_draw(self, nullptr);
    expect_finding(self->bench, "view 200");

    self->shown.map_name = name_from("MAP02");
    stage_draw(self, nullptr);
    expect_text(self->bench->findings, "register old content, a map\ncall: texture 1");

    stage_load(self); /* most likely at the same addresses */
    self->shown.phase = TP_PHASE_FINALE;
    self->shown.finale.text = "";
    stage_draw(self, nullptr);
    expect_finding(self->bench, "register new content, no map");
}

/* The bench's hunk purges the cache at every allocation. */
static void hold_an_image_while_others_are_built(canvas *on, const screen *) {
    const tp_image *dot = host_imports.picture(on->host, canvas_named(on, "DOT").number);
    assert_non_null(host_imports.flat(on->host, 1));
    assert_non_null(host_imports.texture(on->host, 1));
    assert_int_equal(dot->texels[dot->posts[0].offset], 7);
}

static void fetch_one_image(canvas *on, const screen *) {
    assert_non_null(host_imports.picture(on->host, canvas_named(on, "DOT").number));
}

static void images_last_for_their_frame(void **state) {
    stage *self = *state;
    assert_true(stage_start(self, (tp_renderer_def){.module = SPY}));
    stage_draw(self, fetch_one_image); /* so that the next frame finds it in the cache */
    stage_draw(self, hold_an_image_while_others_are_built);
}

static void fetch_no_image(canvas *on, const screen *shown) {
    assert_null(host_imports.texture(on->host, shown->content->graphics.assets.texture_count));
}

static void a_failed_frame_leaves_the_renderer_usable(void **state) {
    stage *self = *state;
    assert_true(stage_start(self, (tp_renderer_def){.module = SPY}));
    tp_error error;
    assert_false(
        renderer_paint(self->renderer, &self->shown, fetch_no_image, &self->frame, &error));
    assert_int_equal(error.status, TP_INTERNAL_FAULT);
    stage_draw(self, fetch_one_image);
}

static void the_example_module_draws_the_map(void **state) {
    stage *self = *state;
    assert_true(stage_start(
        self, (tp_renderer_def){.module = TEST_MODULE_DIR "/example.so", .view_only = true}));
    stage_draw(self, nullptr);
    const uint8_t *middle_row = (const uint8_t *)self->frame.pixels + 100 * 320;
    assert_int_equal(middle_row[160 + (256 - 16) / 4], 176); /* the eastern wall */
    assert_int_equal(middle_row[160], 0);
    assert_int_equal(tp_frame_hash(&self->frame), tp_hash(self->frame.pixels, 64000));
}

static void every_format_converts_to_rgb(void **) {
    const uint8_t bytes[] = {0x01, 0xFC, 0x1F, 0x00, 5, 6, 7, 255};
    const uint8_t colours[256 * 3] = {[3] = 9, 8, 7, [0xFC * 3] = 1, 2, 3};
    const uint8_t wanted[][6] = {[TP_PIXELS_INDEXED] = {9, 8, 7, 1, 2, 3},
                                 [TP_PIXELS_RGB565] = {255, 130, 8, 0, 0, 255},
                                 [TP_PIXELS_RGBX] = {0x01, 0xFC, 0x1F, 5, 6, 7}};
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        tp_frame frame = {
            .format = i, .width = 2, .height = 1, .pixels = bytes, .colours = colours};
        uint8_t rgb[6];
        tp_frame_to_rgb(&frame, rgb);
        assert_memory_equal(rgb, wanted[i], sizeof rgb);
        assert_int_equal(tp_frame_hash(&frame), tp_hash(bytes, (size_t)2 << i));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(modules_that_do_not_fit_are_refused),
        STAGE_TEST(sizes_have_limits),
        STAGE_TEST(options_reach_the_module_or_are_refused),
        STAGE_TEST(registration_follows_the_map_and_the_content),
        STAGE_TEST(images_last_for_their_frame),
        STAGE_TEST(a_failed_frame_leaves_the_renderer_usable),
        STAGE_TEST(the_example_module_draws_the_map),
        cmocka_unit_test(every_format_converts_to_rgb),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
