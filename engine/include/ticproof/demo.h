/* Recorded demos (.lmp). */
#ifndef TICPROOF_DEMO_H
#define TICPROOF_DEMO_H

#include "ticproof/game.h"

typedef struct tp_demo {
    tp_settings settings;
    tp_version version; /* TP_VERSION_AUTO where the demo does not tell */
    bool solo_net;      /* a hint from the footer */
    bool long_tics;
    int32_t tic_count;
    const uint8_t *commands; /* inside the file's bytes */
} tp_demo;

TP_API bool tp_demo_parse(tp_demo *demo, tp_file file, tp_reporter reporter, tp_error *error);

/* The input that leads from tic `tic` to the next, for 0 <= tic < tic_count. */
TP_API void tp_demo_commands(const tp_demo *demo, int32_t tic, tp_command commands[TP_MAX_PLAYERS]);

#endif
