#include "base/seeded.h"
#include "base/unit_test.h"
#include "render/polygons/strip.h"

#include <math.h>

enum { COLUMNS = 64 };

static edge random_edge(uint64_t *seed) {
    int32_t slope = seeded_between(seed, -40, 40);
    return (edge){slope / 13.0, seeded_between(seed, -200, 200) / 3.0 - slope * 2};
}

static trapezoid random_trapezoid(uint64_t *seed, int32_t left, int32_t right) {
    edge top = random_edge(seed);
    return (trapezoid){left, right, top, random_edge(seed)};
}

static strip random_strip(uint64_t *seed, trapezoid parts[COLUMNS]) {
    strip made = {parts, 0};
    for (int32_t left = 0, right; left < COLUMNS; left = right) {
        right = seeded_between(seed, left + 1, COLUMNS);
        if (seeded_between(seed, 0, 3))
            parts[made.count++] = random_trapezoid(seed, left, right);
    }
    return made;
}

/* What a strip has of one column: nothing, unless top < bottom. */
static void measure(strip of, int32_t x, double *top, double *bottom) {
    strip found = strip_within(of, x, x + 1);
    assert_in_range(found.count, 0, 1);
    *top = found.count ? edge_at(found.parts->top, x) : 0;
    *bottom = found.count ? edge_at(found.parts->bottom, x) : 0;
}

static void clipping_keeps_what_both_have_of_each_column(void **) {
    uint64_t seed = 1;
    int32_t kept = 0;
    for (int32_t round = 0; round < 3000; round++) {
        trapezoid parts[COLUMNS], results[COLUMNS];
        strip from = random_strip(&seed, parts), result = {results, 0};
        int32_t left = seeded_between(&seed, -5, COLUMNS / 2);
        trapezoid window = random_trapezoid(&seed, left, left + seeded_between(&seed, 1, COLUMNS));
        strip_add_clipped(&result, from, window);
        for (int32_t x = 0; x < COLUMNS; x++) {
            double tops[3], bottoms[3];
            measure(from, x, &tops[0], &bottoms[0]);
            measure((strip){&window, 1}, x, &tops[1], &bottoms[1]);
            measure(result, x, &tops[2], &bottoms[2]);
            double top = fmax(tops[0], tops[1]), height = fmin(bottoms[0], bottoms[1]) - top;
            assert_true(fabs(bottoms[2] - tops[2] - fmax(height, 0)) < 1e-9);
            assert_true(height < 1e-9 || fabs(tops[2] - top) < 1e-9);
            kept += height > 0;
        }
    }
    assert_true(kept > 5000);
}

static void neighbours_with_the_same_edges_join(void **) {
    trapezoid parts[] = {{0, 5, {1, -90}, NO_BOTTOM}, {5, 9, {2, -90}, NO_BOTTOM}}, results[9];
    strip result = {results, 0};
    strip_add_clipped(&result, (strip){parts, 2}, (trapezoid){1, 8, {0, 0}, {0, 4}});
    assert_int_equal(result.count, 1);
    assert_int_equal(results[0].left, 1);
    assert_int_equal(results[0].right, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clipping_keeps_what_both_have_of_each_column),
        cmocka_unit_test(neighbours_with_the_same_edges_join),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
