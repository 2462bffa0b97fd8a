/* The corners of the screens. Whole screens are compared with the reference by the goldens. */
#include "refresh/testing/stage.h"

static void draw(stage *self) {
    assert_true(stage_start(self, (tp_renderer_def){.module = TEST_MODULE_DIR "/spy.so"}));
    stage_draw(self, nullptr);
}

static void load_bar(stage *self, int32_t digit_height, int32_t face_top) {
    stage_put_picture(self, "STBAR", (tp_rect){0, 0, 320, 32}, 0);
    stage_put_picture(self, "STYSNUM0", (tp_rect){0, 0, 4, digit_height}, 0);
    stage_put_picture(self, "STFST00", (tp_rect){0, face_top, 24, 29}, 0);
    stage_load(self);
}

static void a_number_wipes_only_a_neighbour_that_reaches_its_box(void **state) {
    stage *self = *state;
    load_bar(self, 6, 0);
    draw(self);
    assert_null(strstr(self->bench->findings, "raw"));
    load_bar(self, 7, 0);
    draw(self);
    /* The bar's texel (276, 11) is 276 + 16 * 11, in a byte. */
    expect_text(self->bench->findings,
                "raw 12x7 at 276,179 from 196\ncall: picture 4x7 at 284,179");
}

static void the_view_covers_what_sticks_out_of_the_bar(void **state) {
    stage *self = *state;
    load_bar(self, 6, 0);
    draw(self);
    expect_text(self->bench->findings, "view 168\ncall: picture 320x32 at 0,168");
    load_bar(self, 6, -2);
    draw(self);
    expect_text(self->bench->findings, "picture 24x29 at 143,166\ncall: view 168");
}

static void show_finale(stage *self, finale_screen finale) {
    self->shown.phase = TP_PHASE_FINALE;
    self->shown.finale = finale;
    draw(self);
}

static void the_story_is_typed_in_capitals(void **state) {
    stage *self = *state;
    stage_put_picture(self, "STCFN065", (tp_rect){0, 0, 9, 7}, 0);
    stage_load(self);
    show_finale(self, (finale_screen){.tics = 10 + 3 * 5, .text = "a~A\naa", .backdrop = "ROOF"});
    expect_text(self->bench->findings, "image 2 over 320x200\ncall: picture 9x7 at 10,10\n"
                                       "call: picture 9x7 at 23,10\ncall: picture 9x7 at 10,21\n");
    assert_null(strstr(self->bench->findings, "at 19,21"));
    assert_false(self->frame.beyond_original);
}

static void what_would_stop_the_original_marks_the_frame(void **state) {
    stage *self = *state;
    const finale_screen artwork = {.page = PAGE_ARTWORK, .episode = 2};
    show_finale(self, artwork);
    assert_true(self->frame.beyond_original);
    expect_text(self->bench->findings, "missing-picture: no WAD has the picture VICTORY2");
    for (int32_t x = 0; x < 2; x++) {
        stage_put_picture(self, "VICTORY2", (tp_rect){x, 0, 320, 200}, 0);
        stage_load(self);
        show_finale(self, artwork);
        assert_int_equal(self->frame.beyond_original, x);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_number_wipes_only_a_neighbour_that_reaches_its_box),
        STAGE_TEST(the_view_covers_what_sticks_out_of_the_bar),
        STAGE_TEST(the_story_is_typed_in_capitals),
        STAGE_TEST(what_would_stop_the_original_marks_the_frame),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
