/* The measure must accept the mappers' picture of the showcase demo, and catch faults planted in
 * the scene that they are given. */
#include "base/angle.h"
#include "base/unit_test.h"
#include "crosscheck/measure.h"
#include "io/image.h"
#include "play/stage.h"
#include "refresh/renderer.h"

#include <stdlib.h>
#include <string.h>

enum { TICS_APART = 25, NOTICEABLE_PIXELS = 200 /* at 320x200 */ };

typedef struct faulty_screen {
    screen shown;
    const tp_scene *true_scene;
    tp_sprite victim;
    tp_sector_look *sectors;
    tp_side_look *sides;
} faulty_screen;

typedef void fault(faulty_screen *self);

static int32_t all_but_the_victim(const tp_scene *scene, int32_t sector, int32_t cursor,
                                  tp_sprite *out) {
    const faulty_screen *self = scene->sprite_source;
    do
        cursor = self->true_scene->next_sprite(self->true_scene, sector, cursor, out);
    while (cursor && memcmp(out, &self->victim, sizeof *out) == 0);
    return cursor;
}

/* The nearest of those within 40 degrees of straight ahead. */
static void lose_a_sprite(faulty_screen *self) {
    const tp_scene *scene = self->true_scene;
    int32_t nearest = INT32_MAX;
    tp_sprite next;
    for (int32_t sector = 0; sector < self->shown.map->sector_count; sector++)
        for (int32_t cursor = 0; (cursor = scene->next_sprite(scene, sector, cursor, &next));) {
            tp_fixed dx = next.x - scene->x, dy = next.y - scene->y;
            int32_t distance = abs(dx) + abs(dy);
            bool ahead = angle_of(dx, dy) - scene->angle + ANGLE_45 / 9 * 8 < ANGLE_90 / 9 * 8;
            if (ahead && distance > 0 && distance < nearest) {
                nearest = distance;
                self->victim = next;
            }
        }
    self->shown.scene.next_sprite = all_but_the_victim;
    self->shown.scene.sprite_source = self;
}

static void shift_the_textures(faulty_screen *self) {
    for (int32_t i = 0; i < self->shown.map->side_count; i++)
        self->sides[i].x_offset += to_fixed(8);
}

static void lower_the_textures(faulty_screen *self) {
    for (int32_t i = 0; i < self->shown.map->side_count; i++)
        self->sides[i].y_offset -= to_fixed(8);
}

static void dim_one_sector(faulty_screen *self) {
    self->sectors[self->shown.scene.weapon_sector].light -= 16;
}

static void brighten_all_sectors(faulty_screen *self) {
    self->shown.scene.extra_light++;
}

static void lose_the_sky(faulty_screen *self) {
    self->shown.sky = TP_NONE;
}

static void *copy_of(const void *items, int32_t count, size_t size) {
    return memcpy(test_calloc((size_t)count, size), items, (size_t)count * size);
}

static image draw(tp_renderer *renderer, const screen *shown, fault *plant) {
    faulty_screen made = {.shown = *shown, .true_scene = &shown->scene};
    made.shown.scene.sectors = made.sectors =
        copy_of(shown->scene.sectors, shown->map->sector_count + 1, sizeof *made.sectors);
    made.shown.scene.sides = made.sides =
        copy_of(shown->scene.sides, shown->map->side_count, sizeof *made.sides);
    if (plant)
        plant(&made);
    tp_frame frame;
    tp_error error;
    assert_true(renderer_paint(renderer, &made.shown, nullptr, &frame, &error));
    test_free(made.sectors);
    test_free(made.sides);
    return image_of_frame(&frame);
}

static bool look_alike(const image *reference, const image *candidate) {
    return agrees(measure_likeness(
        (picture_pair){reference->rgb, candidate->rgb, reference->width, reference->height}));
}

typedef struct score {
    int32_t noticeable, caught;
} score;

static void try_fault(tp_renderer *const renderers[2], const screen *shown, fault *plant,
                      score *sum) {
    image reference = draw(renderers[0], shown, nullptr),
          right = draw(renderers[1], shown, nullptr);
    image wrong = draw(renderers[1], shown, plant);
    assert_true(look_alike(&reference, &right));
    size_t changed;
    free(image_difference(&right, &wrong, &changed).rgb);
    if (changed * 320 * 200 >= (size_t)NOTICEABLE_PIXELS * (size_t)(right.width * right.height)) {
        sum->noticeable++;
        sum->caught += !look_alike(&reference, &wrong);
    }
    free(reference.rgb);
    free(right.rgb);
    free(wrong.rgb);
}

/* Of the frames in which the fault shows, at least that share must be caught. */
static void expect_caught(fault *plant, int32_t width, int32_t height, int32_t percent) {
    const options given = {.iwad = DEMOS_DIR "/testgame.wad",
                           .demo = DEMOS_DIR "/lmp/showcase.lmp"};
    session loaded;
    tp_error error;
    assert_true(session_open(&loaded, &given, &error));
    stage played = {.session = &loaded};
    assert_true(stage_open(&played, &error));
    tp_renderer *renderers[2];
    for (int32_t i = 0; i < 2; i++) {
        view wanted = {.renderer = i ? MODULE_DIR "/mappers.so" : MODULE_DIR "/classic.so",
                       .width = width,
                       .height = height};
        renderers[i] = session_new_renderer(&loaded, &wanted, (tp_reporter){}, &error);
        assert_non_null(renderers[i]);
    }
    score sum = {};
    for (int32_t tic = TICS_APART; tic <= loaded.demo.tic_count; tic += TICS_APART) {
        assert_true(stage_play_to(&played, tic, &error));
        screen shown;
        assert_true(game_describe(played.game, &shown, &(tp_error){}));
        if (shown.phase == TP_PHASE_LEVEL)
            try_fault(renderers, &shown, plant, &sum);
    }
    assert_true(sum.noticeable >= 5);
    assert_true(100 * sum.caught >= percent * sum.noticeable);
    tp_renderer_destroy(renderers[0]);
    tp_renderer_destroy(renderers[1]);
    stage_close(&played);
    session_close(&loaded);
}

static void it_catches_a_missing_sprite(void **) {
    expect_caught(lose_a_sprite, 320, 200, 90);
    expect_caught(lose_a_sprite, 512, 384, 90);
}

static void it_catches_a_texture_shifted_by_8_texels(void **) {
    expect_caught(shift_the_textures, 320, 200, 50);
    expect_caught(lower_the_textures, 320, 200, 50);
}

static void it_catches_a_wrong_light_level(void **) {
    expect_caught(dim_one_sector, 320, 200, 75);
    expect_caught(brighten_all_sectors, 320, 200, 75);
}

static void it_catches_a_missing_sky(void **) {
    expect_caught(lose_the_sky, 320, 200, 90);
}

/* Stripes of two greys, with blocks of every size at the edges. */
static void the_mean_error_is_a_floor_of_its_own(void **) {
    enum { WIDTH = 322, HEIGHT = 201, BYTES = WIDTH * HEIGHT * 3 };
    uint8_t *reference = test_malloc(BYTES), *candidate = test_malloc(BYTES);
    for (int32_t error = 5; error <= 6; error++) {
        for (int32_t i = 0; i < BYTES; i++) {
            reference[i] = 200;
            candidate[i] = (uint8_t)(200 + i / 3 % 2 * 2 * error);
        }
        likeness measured = measure_likeness((picture_pair){reference, candidate, WIDTH, HEIGHT});
        assert_int_equal(measured.wrong_windows, 0);
        assert_true(measured.mean_error == error);
        assert_int_equal(agrees(measured), error == 5);
    }
    test_free(reference);
    test_free(candidate);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_catches_a_missing_sprite),
        cmocka_unit_test(it_catches_a_texture_shifted_by_8_texels),
        cmocka_unit_test(it_catches_a_wrong_light_level),
        cmocka_unit_test(it_catches_a_missing_sky),
        cmocka_unit_test(the_mean_error_is_a_floor_of_its_own),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
