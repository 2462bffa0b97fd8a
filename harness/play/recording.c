#include "play/recording.h"

#include "io/allocate.h"
#include "io/files.h"

enum { VERSION_1_9 = 109, END_MARKER = 0x80 };

void recording_add(recording *self, const tp_command *commands, size_t count) {
    for (size_t i = 0; i < count; i++)
        APPEND(self->commands, self->count, commands[i]);
}

bool recording_of_demo(recording *self, const tp_demo *demo, const char *name, tp_error *error) {
    const bool *in_game = demo->settings.in_game;
    if (in_game[1] || in_game[2] || in_game[3] || demo->long_tics || demo->version)
        return REFUSE(error, "%s is not an ordinary Doom 1.9 demo of one player", name);
    for (int32_t tic = 0; tic < demo->tic_count; tic++) {
        tp_command commands[TP_MAX_PLAYERS];
        tp_demo_commands(demo, tic, commands);
        recording_add(self, commands, 1);
    }
    return true;
}

bool recording_write(const recording *self, const tp_settings *settings, const char *path,
                     tp_error *error) {
    output out;
    if (!output_open(&out, path, error))
        return false;
    const uint8_t header[] = {VERSION_1_9,    settings->skill - 1,  settings->episode,
                              settings->map,  settings->deathmatch, settings->respawn,
                              settings->fast, settings->no_monsters};
    const uint8_t viewer_and_players[] = {0, true, false, false, false};
    fwrite(header, sizeof header, 1, out.stream);
    fwrite(viewer_and_players, sizeof viewer_and_players, 1, out.stream);
    for (size_t i = 0; i < self->count; i++) {
        tp_command command = self->commands[i];
        const uint8_t bytes[] = {command.forward, command.side, command.turn >> 8, command.buttons};
        fwrite(bytes, sizeof bytes, 1, out.stream);
    }
    fputc(END_MARKER, out.stream);
    return output_commit(&out, error);
}

bool step_alone(tp_game *game, tp_command command, tp_error *error) {
    const tp_command commands[TP_MAX_PLAYERS] = {command};
    return tp_game_step(game, commands, error);
}

void *take_snapshot(const tp_game *game, size_t *size) {
    *size = tp_game_snapshot_size(game);
    void *snapshot = must_allocate(1, *size);
    tp_game_snapshot(game, snapshot);
    return snapshot;
}
