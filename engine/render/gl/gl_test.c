#include "refresh/testing/stage.h"

#include <pthread.h>

static void start(stage *self, int32_t scale, const char *option, const char *value) {
    tp_renderer_def def = {.module = MODULE_DIR "/gl.so",
                           .width = 320 * scale,
                           .height = 200 * scale,
                           .view_only = true,
                           .options = &(tp_option){option, value},
                           .option_count = option != nullptr};
    if (!stage_start(self, def))
        fail_msg("%s", self->bench->error.message);
}

static const uint8_t *pixel(const stage *self, int32_t x, int32_t y) {
    return (const uint8_t *)self->frame.pixels + 4 * (y * self->frame.width + x);
}

static void assert_index(const stage *self, int32_t x, int32_t y, int32_t index) {
    const uint8_t *colour = self->frame.colours + 3 * index;
    assert_memory_equal(pixel(self, x, y), ((uint8_t[]){colour[0], colour[1], colour[2], 255}), 4);
}

static int32_t counter(const stage *self, const char *name) {
    for (int32_t i = 0; i < self->frame.counter_count; i++)
        if (strcmp(self->frame.counters[i].name, name) == 0)
            return self->frame.counters[i].value;
    return TP_NONE;
}

static void paint_pictures(canvas *on, const screen *) {
    int32_t picture = canvas_named(on, "PIC").number;
    on->calls->draw_tile(on->module, (tp_rect){0, 100, 320, 100}, 1);
    for (int32_t flips = 0; flips < 4; flips++)
        on->calls->draw_picture(on->module, 10 * flips - 1, 0, picture, flips);
    on->calls->draw_stretched(on->module, (tp_rect){50, 0, 8, 9}, picture);
    on->calls->draw_fill(on->module, (tp_rect){318, 198, 9, 9}, 99);
}

static void the_2d_calls_are_exact_at_whole_scales(void **state) {
    stage *self = *state;
    stage_put_picture(self, "PIC", (tp_rect){0, 0, 4, 3}, 100);
    stage_load(self);
    self->shown.palette = 3;
    for (int32_t scale = 1; scale <= 3; scale += 2) {
        start(self, scale, nullptr, nullptr);
        stage_draw(self, paint_pictures);
        assert_int_equal(self->frame.colours[2], 7 + 3);
        for (int32_t y = 0; y < 3 * scale; y++)
            for (int32_t x = scale; x < 4 * scale; x++) {
                int32_t u = x / scale, v = y / scale;
                assert_index(self, x - scale, y, 100 + u + 16 * v);
                assert_index(self, x + 9 * scale, y, 100 + 3 - u + 16 * v);
                assert_index(self, x + 19 * scale, y, 100 + u + 16 * (2 - v));
                assert_index(self, 2 * x + 50 * scale, 3 * y, 100 + u + 16 * v);
            }
        assert_index(self, 3 * scale, 0, 0);
        assert_index(self, 70 * scale, 165 * scale, 20 + 6 + 37); /* from the screen's corner */
        assert_index(self, 320 * scale - 1, 200 * scale - 1, 99);
    }
}

static void paint_raw_images(canvas *on, const screen *) {
    on->calls->draw_fill(on->module, (tp_rect){0, 0, 320, 200}, 55);
    on->calls->draw_fade(on->module);
    on->calls->draw_raw(on->module, (tp_rect){0, 0, 2, 1},
                        &(tp_raw_image){TP_RAW_RGBA, 2, 1, (uint8_t[]){1, 2, 3, 255, 9, 9, 9, 0}});
    on->calls->draw_raw(on->module, (tp_rect){0, 1, 1, 1},
                        &(tp_raw_image){TP_RAW_INTENSITY_ALPHA, 1, 1, (uint8_t[]){200, 51}});
    on->calls->draw_raw(on->module, (tp_rect){0, 2, 1, 2},
                        &(tp_raw_image){TP_RAW_INDEXED, 1, 2, (uint8_t[]){30, 40}});
}

static void raw_images_blend_and_are_uploaded_once(void **state) {
    stage *self = *state;
    start(self, 1, nullptr, nullptr);
    stage_draw(self, paint_raw_images);
    assert_int_equal(counter(self, "uploads"), 5);
    stage_draw(self, paint_raw_images);
    assert_int_equal(counter(self, "uploads"), 0);
    assert_memory_equal(pixel(self, 0, 0), "\1\2\3\xFF", 4);
    assert_in_range(pixel(self, 1, 0)[1], 99, 100);  /* half of 200 */
    assert_in_range(pixel(self, 0, 1)[1], 119, 121); /* a fifth of the way from there to 200 */
    assert_index(self, 0, 3, 40);
}

/* The stage's textures take 8 KiB for each flat, and less for the wall. */
static void paint_flats(canvas *on, const screen *shown) {
    static const int32_t order[] = {1, 2, 1, 0, 2, 1};
    for (int32_t i = 0; i < shown->scene.tic; i++)
        on->calls->draw_tile(on->module, (tp_rect){i, 0, 1, 1}, order[i]);
}

static void the_budget_evicts_first_in_first_out(void **state) {
    stage *self = *state;
    /* Flat 0 pushes out flat 1, the oldest, although flat 2 has been idle for longer. */
    const int32_t uploads[] = {1, 2, 2, 3, 3, 4};
    for (int32_t i = 0; i < (int32_t)COUNT_OF(uploads); i++) {
        start(self, 1, "texture-budget", "16");
        self->shown.scene.tic = i + 1;
        stage_draw(self, paint_flats);
        assert_int_equal(counter(self, "uploads"), uploads[i]);
        assert_int_equal(counter(self, "evictions"), max_int(uploads[i] - 2, 0));
    }
}

static void a_level_change_releases_every_texture(void **state) {
    stage *self = *state;
    start(self, 1, "log", "on");
    stage_draw(self, nullptr);
    int32_t uploads = counter(self, "uploads");
    assert_true(uploads > 0);
    stage_draw(self, nullptr);
    assert_int_equal(counter(self, "uploads"), 0);
    expect_text(self->bench->findings, "gl-call: glDrawElements(GL_TRIANGLES");
    self->shown.map_name = name_from("MAP02");
    stage_draw(self, nullptr);
    expect_text(self->bench->findings, "gl-call: glDeleteTextures");
    assert_int_equal(counter(self, "uploads"), uploads);
}

static void a_wad_added_between_levels_rebuilds_the_tables(void **state) {
    stage *self = *state;
    start(self, 1, nullptr, nullptr);
    stage_draw(self, nullptr);
    uint64_t before = tp_frame_hash(&self->frame);

    draft *added = &self->bench->pwads[0];
    draft_add_names(added, "FF_START EXTRA FLOOR FF_END");
    lump_resize(draft_find(added, "FLOOR"), 4096);
    lump_resize(draft_add(added, "COLORMAP"), 8704);
    memset(draft_find(added, "COLORMAP")->data, 33, 8704 / 2);
    stage_load(self);
    stage_draw(self, nullptr);
    uint64_t after = tp_frame_hash(&self->frame);
    assert_int_not_equal(after, before);
    start(self, 1, nullptr, nullptr);
    stage_draw(self, nullptr);
    assert_int_equal(tp_frame_hash(&self->frame), after);
}

/* The tic says where the picture goes. */
static void paint_view_and_picture(canvas *on, const screen *shown) {
    on->calls->render_view(on->module, &shown->scene, 168);
    canvas_draw(on, 0, shown->scene.tic, canvas_named(on, "PIC"));
}

static void rows_below_the_view_are_drawn_only_when_they_change(void **state) {
    stage *self = *state;
    stage_put_picture(self, "PIC", (tp_rect){0, 0, 4, 3}, 100);
    stage_load(self);
    start(self, 1, nullptr, nullptr);
    const struct {
        int32_t y, palette;
        bool drawn;
    } steps[] = {{170, 0, true}, {170, 0, false}, {170, 1, true}, {171, 1, true},
                 {167, 1, true}, {167, 1, true},  {171, 1, true}, {171, 1, false}};
    int32_t most_draws = 0;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        self->shown.scene.tic = steps[i].y;
        self->shown.palette = steps[i].palette;
        stage_draw(self, paint_view_and_picture);
        most_draws = max_int(most_draws, counter(self, "draws"));
        assert_int_equal(counter(self, "draws"), most_draws - !steps[i].drawn);
        assert_index(self, 1, steps[i].y, 101);
        assert_index(self, 1, steps[i].y + 3, 0);
    }
}

static int32_t four_players(const tp_scene *, int32_t sector, int32_t cursor, tp_sprite *out) {
    *out = (tp_sprite){.x = to_fixed(176),
                       .y = to_fixed(64 - 10 * cursor),
                       .z = to_fixed(41),
                       .flags = TP_SPRITE_BRIGHT,
                       .colour = cursor};
    return sector == 1 && cursor < 4 ? cursor + 1 : 0;
}

static void players_get_their_own_colours(void **state) {
    stage *self = *state;
    draft_add_names(&self->bench->iwad, "S_START TROOA0 S_END");
    stage_put_picture(self, "TROOA0", (tp_rect){0, 0, 8, 1}, 0x70);
    stage_load(self);
    self->shown.scene.next_sprite = four_players;
    start(self, 1, nullptr, nullptr);
    stage_draw(self, nullptr);
    const int32_t ramps[] = {0x70, 0x60, 0x40, 0x20};
    for (int32_t i = 0; i < 4; i++) /* at a depth of 160, a texel is a pixel */
        assert_in_range(pixel(self, 164 + 10 * i, 100)[0], ramps[i] + 3, ramps[i] + 5);
}

static int32_t one_spectre(const tp_scene *scene, int32_t sector, int32_t cursor, tp_sprite *out) {
    four_players(scene, sector, 0, out);
    out->flags = TP_SPRITE_FUZZY;
    return sector == 1 && cursor == 0;
}

static void a_spectre_darkens_through_the_colormap(void **state) {
    stage *self = *state;
    draft_add_names(&self->bench->iwad, "S_START TROOA0 S_END");
    stage_put_picture(self, "TROOA0", (tp_rect){0, 0, 8, 8}, 0);
    stage_load(self);
    start(self, 1, nullptr, nullptr);
    stage_draw(self, nullptr);
    uint8_t behind[8][8];
    for (int32_t i = 0; i < 64; i++)
        behind[i / 8][i % 8] = pixel(self, 160 + i % 8, 101 + i / 8)[0];

    self->shown.scene.next_sprite = one_spectre;
    stage_draw(self, nullptr);
    int32_t counts[4] = {};
    for (int32_t i = 0; i < 56; i++) {
        uint8_t added = pixel(self, 160 + i % 8, 101 + i / 8)[0] - behind[i / 8][i % 8];
        assert_in_range(added, 6, 18);
        assert_index(self, 160 + i % 8, 101 + i / 8, (behind[i / 8][i % 8] + added / 6 * 6) % 256);
        counts[added / 6]++;
    }
    assert_true(counts[1] > counts[2] && counts[2] > 0 && counts[3] > 0);
}

/* The second is further, by less than the original can tell at that distance. */
static int32_t near_twins(const tp_scene *scene, int32_t sector, int32_t cursor, tp_sprite *out) {
    four_players(scene, sector, 0, out);
    out->colour = cursor;
    out->x += cursor ? 40 : 20;
    return sector == 1 && cursor < 2 ? cursor + 1 : 0;
}

static void sprites_of_one_scale_keep_their_order(void **state) {
    stage *self = *state;
    draft_add_names(&self->bench->iwad, "S_START TROOA0 S_END");
    stage_put_picture(self, "TROOA0", (tp_rect){0, 0, 8, 1}, 0x70);
    stage_load(self);
    self->shown.scene.next_sprite = near_twins;
    start(self, 1, nullptr, nullptr);
    stage_draw(self, nullptr);
    assert_in_range(pixel(self, 164, 100)[0], 0x63, 0x65);
}

static void *draw_elsewhere(void *user) {
    stage *self = user;
    return renderer_paint(self->renderer, &self->shown, nullptr, &self->frame, &self->bench->error)
               ? self
               : nullptr;
}

static void both_contexts_agree_on_any_thread(void **state) {
    stage *self = *state;
    start(self, 1, nullptr, nullptr);
    stage_draw(self, nullptr);
    uint64_t wanted = tp_frame_hash(&self->frame);
    assert_true(self->frame.driver_dependent);

    start(self, 1, "context", "egl");
    stage_draw(self, paint_raw_images);
    pthread_t thread;
    void *result;
    assert_int_equal(pthread_create(&thread, nullptr, draw_elsewhere, self), 0);
    assert_int_equal(pthread_join(thread, &result), 0);
    assert_non_null(result);
    assert_int_equal(tp_frame_hash(&self->frame), wanted);
}

static void wrong_options_are_refused(void **state) {
    stage *self = *state;
    const tp_option wrong[] = {{"context", "glx"}, {"texture-budget", "1M"}, {"log", ""}};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        tp_renderer_def def = {
            .module = MODULE_DIR "/gl.so", .options = &wrong[i], .option_count = 1};
        expect_refusal(self->bench, stage_start(self, def), wrong[i].name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(the_2d_calls_are_exact_at_whole_scales),
        STAGE_TEST(raw_images_blend_and_are_uploaded_once),
        STAGE_TEST(the_budget_evicts_first_in_first_out),
        STAGE_TEST(a_level_change_releases_every_texture),
        STAGE_TEST(a_wad_added_between_levels_rebuilds_the_tables),
        STAGE_TEST(rows_below_the_view_are_drawn_only_when_they_change),
        STAGE_TEST(players_get_their_own_colours),
        STAGE_TEST(a_spectre_darkens_through_the_colormap),
        STAGE_TEST(sprites_of_one_scale_keep_their_order),
        STAGE_TEST(both_contexts_agree_on_any_thread),
        STAGE_TEST(wrong_options_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
