/* Another program, read line by line. It stays in our process group, so Ctrl-C reaches it. */
#ifndef HARNESS_CHILD_H
#define HARNESS_CHILD_H

#include "cli/options.h"

#include <sys/types.h>

typedef struct child {
    pid_t id;
    FILE *output, *messages;
    int pipe;
    int32_t patience; /* in seconds */
    bool silent;      /* for that long, which ends its output */
} child;

/* `command` is split into words as a shell would, but no shell runs. The arguments follow those
 * words as they are. A child must not be moved. */
bool child_start(child *self, const char *command, const text_list *arguments, int32_t patience,
                 tp_error *error);

/* Waits for a program whose output has ended. The error says how it ended and what it said last. */
bool child_finish(child *self, tp_error *error);

/* Ends a program whose output is no longer wanted. Does nothing if it has finished. */
void child_stop(child *self);

#endif
