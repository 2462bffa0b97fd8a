#include "play/demo_writer.h"

enum { VERSION_1_666 = 106, VERSION_1_9 = 109, LONG_TICS = 111, END_MARKER = 0x80 };

static int version_byte(const tp_demo *kind) {
    if (kind->long_tics)
        return LONG_TICS;
    bool old = kind->version >= TP_VERSION_1_666 && kind->version <= TP_VERSION_1_8;
    return old ? VERSION_1_666 + (int)kind->version - TP_VERSION_1_666 : VERSION_1_9;
}

void put_demo_header(FILE *out, const tp_demo *kind) {
    const tp_settings *game = &kind->settings;
    const uint8_t place[] = {game->skill - 1, game->episode, game->map};
    const uint8_t mode[] = {game->deathmatch, game->respawn, game->fast, game->no_monsters,
                            game->viewer};
    bool brief = kind->version == TP_VERSION_1_2;
    if (!brief)
        fputc(version_byte(kind), out);
    fwrite(place, sizeof place, 1, out);
    if (!brief)
        fwrite(mode, sizeof mode, 1, out);
    for (int i = 0; i < TP_MAX_PLAYERS; i++)
        fputc(game->in_game[i], out);
}

void put_demo_command(FILE *out, const tp_demo *kind, tp_command command) {
    fputc(command.forward, out);
    fputc(command.side, out);
    if (kind->long_tics)
        fputc(command.turn, out);
    fputc(command.turn >> 8, out);
    fputc(command.buttons, out);
}

void put_demo_end(FILE *out) {
    fputc(END_MARKER, out);
}
