#include "ticproof/demo.h"

#include "wad/testing/bench.h"

#define BYTES(text) (tp_bytes){(const uint8_t *)(text), sizeof(text) - 1}
#define ONE_PLAYER "\3\1\2\0\0\0\0\0\1\0\0\0"
#define TWO_PLAYERS "\3\1\2\2\1\0\1\2\1\0\1\0"

static bool parse(bench *b, tp_demo *demo, tp_bytes bytes) {
    return tp_demo_parse(demo, (tp_file){"run.lmp", bytes}, b->reporter, &b->error);
}

static void reads_the_header_and_each_players_commands(void **state) {
    tp_demo demo;
    tp_command commands[TP_MAX_PLAYERS];
    assert_true(parse(*state, &demo,
                      BYTES("\x6C" TWO_PLAYERS "\x32\xD8\xFF\1"
                            "\x19\0\2\2"
                            "\x80")));
    assert_int_equal(demo.version, TP_VERSION_1_8);
    assert_int_equal(demo.tic_count, 1);
    assert_int_equal(demo.settings.skill, 4);
    assert_int_equal(demo.settings.deathmatch, 2);
    assert_int_equal(demo.settings.viewer, 2);
    assert_true(demo.settings.respawn && !demo.settings.fast && demo.settings.no_monsters);
    tp_demo_commands(&demo, 0, commands);
    assert_int_equal(commands[0].side, -40);
    assert_int_equal(commands[0].turn, -256);
    assert_int_equal(commands[1].forward, 0);
    assert_int_equal(commands[2].forward, 25);
    assert_int_equal(commands[2].buttons, TP_BUTTON_USE);
}

static void reads_long_tics_and_the_footer(void **state) {
    tp_demo demo;
    tp_command commands[TP_MAX_PLAYERS];
    assert_true(parse(*state, &demo,
                      BYTES("\x6F" ONE_PLAYER "\0\0\x34\x12\1"
                            "\x80PWAD -solo-net")));
    assert_int_equal(demo.version, TP_VERSION_AUTO);
    assert_true(demo.solo_net);
    tp_demo_commands(&demo, 0, commands);
    assert_int_equal(commands[0].turn, 0x1234);
    assert_int_equal(commands[0].buttons, TP_BUTTON_ATTACK);
}

static void refuses_by_cause(void **state) {
    const struct {
        tp_bytes bytes;
        const char *message;
    } cases[] = {
        {BYTES(""), "run.lmp: the demo is empty"},
        {BYTES("\x6D\3\1"), "inside its header"},
        {BYTES("\x6D\3\1\1\0\0\0\0\0\0\0\0\0\x80"), "no players"},
        {BYTES("\x6D\3\1\1\0\0\0\0\7\1\0\0\0\x80"), "player 8"},
        {BYTES("\x6D" ONE_PLAYER "\1\2\3\0\1\2"), "middle of tic 2"},
        {BYTES("\x6D" TWO_PLAYERS "\1\2\3\0"), "middle of tic 1"},
        {BYTES("\xCA\x1D"
               "Boom"),
         "Boom demo"},
        {BYTES("\xCB\x1DMBF"), "MBF demo"},
        {BYTES("\xDD\x1DMBF"), "MBF21 demo"},
        {BYTES("\2\1\1\1\0\0\0"
               "\x19\0\0\0\0\0"
               "\x80"),
         "Heretic demo"},
        {BYTES("\2\1\1\1\0\0\0"
               "\x19\0\0\0\0\0"
               "\x19\0\0\0\0\0"
               "\x19\0\2\1\0\0"
               "\x19\0\2\1\0\0"
               "\x80"),
         "Heretic demo"},
        {BYTES("PWAD"), "a WAD, not a demo"},
        {BYTES("PACK"), "not a Doom demo"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_refusal(*state, parse(*state, &(tp_demo){}, cases[i].bytes), cases[i].message);
}

static void a_fast_sidestep_does_not_make_a_demo_heretics(void **state) {
    tp_demo demo;
    assert_true(parse(*state, &demo,
                      BYTES("\2\1\1\1\0\0\0"
                            "\x19\0\0\0"
                            "\x19\x7F\0\0"
                            "\x19\x7F\0\0"
                            "\x80")));
    assert_int_equal(demo.tic_count, 3);
}

static void plays_odd_demos_with_a_finding(void **state) {
    tp_demo demo;
    assert_true(parse(*state, &demo, BYTES("\x6D" ONE_PLAYER "\1\2\3\0")));
    assert_int_equal(demo.tic_count, 1);
    expect_finding(*state, "no end marker");
    assert_true(parse(*state, &demo, BYTES("\x6D" TWO_PLAYERS "\1\2\3\0\x80")));
    assert_int_equal(demo.tic_count, 0);
    expect_finding(*state, "between two players");
    assert_true(parse(*state, &demo, BYTES("\x6D\x09\1\1\0\0\0\0\0\1\0\0\0\x80")));
    assert_int_equal(demo.settings.skill, 5);
    expect_finding(*state, "Nightmare");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BENCH_TEST(reads_the_header_and_each_players_commands),
        BENCH_TEST(reads_long_tics_and_the_footer),
        BENCH_TEST(refuses_by_cause),
        BENCH_TEST(a_fast_sidestep_does_not_make_a_demo_heretics),
        BENCH_TEST(plays_odd_demos_with_a_finding),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
