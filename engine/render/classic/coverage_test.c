#include "base/seeded.h"
#include "base/unit_test.h"
#include "render/classic/coverage.h"

static int32_t plain_find(const bool *open, bool wanted, int32_t x, int32_t end) {
    while (x < end && open[x] != wanted)
        x++;
    return x;
}

static void fill_at_random(int32_t width, uint64_t seed) {
    coverage bits;
    bool open[TP_MAX_FRAME_WIDTH];
    coverage_reset(&bits, width);
    memset(open, true, sizeof open);
    while (bits.gaps > 0) {
        int32_t from = seeded_between(&seed, -50, width - 1);
        int32_t to = clamp_int(from + seeded_between(&seed, 1, 150), 1, width);
        from = max_int(from, 0);
        int32_t x = coverage_find(&bits, true, from, to), end = coverage_find(&bits, false, x, to);
        assert_int_equal(x, plain_find(open, true, from, to));
        assert_int_equal(end, plain_find(open, false, x, to));
        if (x == end)
            continue;
        coverage_fill(&bits, x, end);
        memset(open + x, false, (size_t)(end - x));
        int32_t gaps = 0;
        for (int32_t i = 0; i < width; i++)
            gaps += open[i] && (i == 0 || !open[i - 1]);
        assert_int_equal(bits.gaps, gaps);
    }
}

static void bits_agree_with_an_array(void **) {
    const int32_t widths[] = {320, 321, 383, 1000, TP_MAX_FRAME_WIDTH};
    for (uint64_t seed = 0; seed < 20; seed++)
        fill_at_random(widths[seed % COUNT_OF(widths)], seed);
}

static void joining_runs_loses_an_entry(void **) {
    const int32_t walls[][3] = {{10, 20, 3}, {30, 40, 4}, {20, 30, 4}, {50, 60, 5}, {60, 70, 5}};
    coverage bits;
    coverage_reset(&bits, 320);
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        coverage_fill(&bits, walls[i][0], walls[i][1]);
        coverage_count(&bits);
        assert_int_equal(bits.most_entries, walls[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(bits_agree_with_an_array),
                                       cmocka_unit_test(joining_runs_loses_an_entry)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
