#include "play/random_input.h"

#include "base/seeded.h"

enum { PAUSE = TP_BUTTON_SPECIAL | 1, WEAPON_SHIFT = 3, RUN = 50, TURN_UNIT = 256 };

tp_settings random_settings(uint64_t *seed) {
    tp_settings settings = {.skill = seeded_between(seed, 1, 5), .in_game = {true}};
    settings.fast = seeded_percent(seed, 20);
    settings.respawn = seeded_percent(seed, 20);
    settings.no_monsters = seeded_percent(seed, 15);
    return settings;
}

/* How often, in percent, a run of tics has each. */
typedef struct mix {
    int32_t strafing, turning, firing, using, wild;
} mix;

static tp_command random_command(uint64_t *seed, const mix *odds) {
    int32_t speed = seeded_percent(seed, odds->wild) ? INT8_MAX : RUN;
    tp_command command = {.forward = (int8_t)seeded_between(seed, -speed / 2, speed)};
    if (seeded_percent(seed, odds->strafing))
        command.side = (int8_t)seeded_between(seed, -speed, speed);
    if (seeded_percent(seed, odds->turning))
        command.turn = (int16_t)(seeded_between(seed, -6, 6) * TURN_UNIT);
    if (seeded_percent(seed, odds->firing))
        command.buttons |= TP_BUTTON_ATTACK;
    if (seeded_percent(seed, odds->using))
        command.buttons |= TP_BUTTON_USE;
    if (seeded_percent(seed, 10))
        command.buttons |= TP_BUTTON_CHANGE | seeded_between(seed, 0, 7) << WEAPON_SHIFT;
    return command;
}

recording random_input(uint64_t *seed, int32_t tics) {
    mix odds;
    odds.strafing = seeded_between(seed, 0, 80);
    odds.turning = seeded_between(seed, 10, 80);
    odds.firing = seeded_between(seed, 0, 80);
    odds.using = seeded_between(seed, 5, 60);
    odds.wild = seeded_between(seed, 0, 20);
    int32_t longest_run = 4 << seeded_between(seed, 0, 4);
    recording input = {};
    while (input.count < (size_t)tics) {
        tp_command command = random_command(seed, &odds);
        for (int32_t left = seeded_between(seed, 1, longest_run); left > 0; left--)
            recording_add(&input, &command, 1);
        if (seeded_percent(seed, 1))
            recording_add(&input, (tp_command[]){{.buttons = PAUSE}, {}, {.buttons = PAUSE}}, 3);
    }
    input.count = (size_t)tics;
    return input;
}
