#include "golden/sketch.h"

#include "base/seeded.h"
#include "base/unit_test.h"
#include "io/allocate.h"

#include <stdlib.h>

enum { WIDTH = 320, HEIGHT = 200, ROUNDS = 60 };

/* Changes the least bit of `count` patches of a plain picture, and returns the distance. */
static int32_t distance_after(uint64_t *seed, int32_t count, int32_t width, int32_t height) {
    image picture = {WIDTH, HEIGHT, must_allocate((size_t)WIDTH * HEIGHT, 3)};
    sketch before = sketch_of(&picture);
    while (count-- > 0) {
        int32_t left = seeded_between(seed, 0, WIDTH - width);
        int32_t top = seeded_between(seed, 0, HEIGHT - height);
        int32_t channel = seeded_between(seed, 0, 2);
        for (int32_t i = 0; i < width * height; i++)
            picture.rgb[3 * ((top + i / width) * WIDTH + left + i % width) + channel] = 1;
    }
    sketch after = sketch_of(&picture);
    free(picture.rgb);
    return sketch_distance(&before, &after);
}

static void six_stray_pixels_are_forgiven(void **) {
    uint64_t seed = 1;
    for (int i = 0; i < ROUNDS; i++)
        assert_in_range(distance_after(&seed, 6, 1, 1), 1, sketch_tolerance(HEIGHT));
}

static void sixteen_pixels_in_a_patch_of_any_shape_are_not(void **) {
    uint64_t seed = 2;
    for (int i = 0; i < ROUNDS; i++)
        for (int32_t width = 1; width <= 16; width *= 2)
            assert_true(distance_after(&seed, 1, width, 16 / width) > sketch_tolerance(HEIGHT));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_stray_pixels_are_forgiven),
        cmocka_unit_test(sixteen_pixels_in_a_patch_of_any_shape_are_not),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
