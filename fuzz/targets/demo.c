/* The input is a demo. It is parsed, and its start is played on the test game. */
#include "support/play.h"

enum { MOST_TICS = 70 };

void fuzz_one(tp_hunk *hunk, tp_bytes input) {
    tp_demo demo;
    tp_error error = {};
    if (!accepted(tp_demo_parse(&demo, (tp_file){"fuzzed.lmp", input}, fuzz_reporter(), &error),
                  &error))
        return;
    tp_command commands[TP_MAX_PLAYERS];
    for (int32_t tic = 0; tic < demo.tic_count; tic++)
        tp_demo_commands(&demo, tic, commands);
    play_demo(hunk, test_content(), &demo, MOST_TICS, nullptr, 0);
}
