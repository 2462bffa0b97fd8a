/* Checking another engine against this one, through the portable trace. */
#ifndef HARNESS_FOREIGN_H
#define HARNESS_FOREIGN_H

#include "play/session.h"

/* The engines agree only if neither flag is set. */
typedef struct foreign_verdict {
    int32_t agreed_tics, agreed_frames;
    bool differs;          /* or it printed something that is not the trace */
    bool stopped;          /* it ended before our last tic, perhaps at once, or it failed */
    char explanation[600]; /* may quote the engine's own bytes */
} foreign_verdict;

/* Compares frames too unless `shown` is nullptr. Fails if the command cannot be started, or if this
 * engine cannot play the demo. */
bool foreign_compare(session *loaded, const char *command, const view *shown, int32_t last_tic,
                     foreign_verdict *verdict, tp_error *error);

#endif
