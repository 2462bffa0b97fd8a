/* One of the two runs that are compared: a session, played by this engine or by another. */
#ifndef HARNESS_SIDE_H
#define HARNESS_SIDE_H

#include "diff/child.h"
#include "diff/trace_text.h"
#include "play/stage.h"

typedef struct side {
    session *session;
    const char *engine; /* a command, or nullptr for this engine */
    int32_t frames;     /* every Nth frame is hashed; 0 for none */
    bool view_only;
    int32_t last_tic;
    int32_t timeout; /* as the option */

    int32_t tic; /* of `row` */
    trace_row row;
    tp_error trouble; /* why there is no next row */

    view view;
    stage stage;
    child child;
} side;

typedef enum side_event {
    SIDE_PLAYED,
    SIDE_ENDED,   /* after its last tic, as it should */
    SIDE_STOPPED, /* early, or with a failure */
    SIDE_GARBLED, /* it printed something else than the next line */
} side_event;

/* Set the first six members, and then do not move it. Close it even after a failure. */
bool side_open(side *self, tp_error *error);
void side_close(side *self);

side_event side_advance(side *self);

typedef enum question { ASK_DUMP, ASK_DRAWS } question;

typedef struct answer {
    bool valid;      /* the engine gave one, and it fits the row */
    text_list lines; /* the records or the draws */
    char *text;
} answer;

/* Plays again from the start, to ask about the current row's tic. */
answer side_ask(const side *self, question asked);
void answer_free(answer *given);

#endif
