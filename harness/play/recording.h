/* One player's input, as it is made up, and as a Doom 1.9 demo. */
#ifndef HARNESS_RECORDING_H
#define HARNESS_RECORDING_H

#include "ticproof/demo.h"

/* Only the high byte of a command's turn can be written. */
typedef struct recording {
    tp_command *commands; /* to be freed */
    size_t count;
} recording;

void recording_add(recording *self, const tp_command *commands, size_t count);
/* Refuses a demo that recording_write could not have written. */
bool recording_of_demo(recording *self, const tp_demo *demo, const char *name, tp_error *error);
bool recording_write(const recording *self, const tp_settings *settings, const char *path,
                     tp_error *error);

static inline bool same_command(tp_command a, tp_command b) {
    return a.forward == b.forward && a.side == b.side && a.turn == b.turn && a.buttons == b.buttons;
}

/* A tic in which only the first player has input. */
bool step_alone(tp_game *game, tp_command command, tp_error *error);

/* Returns a snapshot to be freed. */
void *take_snapshot(const tp_game *game, size_t *size);

#endif
