#include "play/recording.h"

#include "io/allocate.h"
#include "io/files.h"
#include "play/demo_writer.h"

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
    tp_demo kind = {.settings = *settings};
    put_demo_header(out.stream, &kind);
    for (size_t i = 0; i < self->count; i++)
        put_demo_command(out.stream, &kind, self->commands[i]);
    put_demo_end(out.stream);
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
