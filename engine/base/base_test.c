#include "base/angle.h"
#include "base/cursor.h"
#include "base/unit_test.h"

static uint64_t table_hash(const void *table, size_t size) {
    static uint8_t little_endian[sizeof sine_table];
    for (size_t i = 0; i < size; i++)
        little_endian[i] = (uint8_t)(((const uint32_t *)table)[i / 4] >> (8 * (i % 4)));
    return tp_hash(little_endian, size);
}

static void tables_are_the_originals(void **) {
    assert_int_equal(table_hash(sine_table, sizeof sine_table), 0xc89c3e1f55927e6c);
    assert_int_equal(table_hash(tangent_table, sizeof tangent_table), 0xe18d3e93287568d8);
    assert_int_equal(table_hash(arctangent_table, sizeof arctangent_table), 0xbc5c6662560e56fa);
}

static void angles_round_as_the_original(void **) {
    assert_int_equal(angle_of(0, 0), 0);
    assert_int_equal(angle_of(UNIT, 0), 0);
    assert_int_equal(angle_of(0, UNIT), ANGLE_90 - 1);
    assert_int_equal(angle_of(-UNIT, 0), ANGLE_180 - 1);
    assert_int_equal(angle_of(0, -UNIT), ANGLE_270);
    assert_int_equal(angle_of(UNIT, UNIT), ANGLE_45 - 1);
}

static void division_saturates(void **) {
    assert_int_equal(fixed_div(3 * UNIT, 2 * UNIT), UNIT + UNIT / 2);
    assert_int_equal(fixed_div(UNIT, 0), INT32_MAX);
    assert_int_equal(fixed_div(-16384 * UNIT, UNIT), INT32_MIN);
}

static void cursor_stops_at_the_end(void **) {
    cursor in = cursor_at((tp_bytes){(const uint8_t *)"\xFE\xFF\x01", 3}, 0);
    assert_int_equal(cursor_i16(&in), -2);
    assert_false(in.overrun);
    assert_int_equal(cursor_u16(&in), 0);
    assert_true(in.overrun);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_are_the_originals),
        cmocka_unit_test(angles_round_as_the_original),
        cmocka_unit_test(division_saturates),
        cmocka_unit_test(cursor_stops_at_the_end),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
