/* Chosen frames of a demo, as pictures. */
#ifndef HARNESS_STILL_H
#define HARNESS_STILL_H

#include "io/image.h"
#include "play/session.h"

typedef struct still {
    size_t view;
    int32_t tic;
    image picture;
} still;

typedef struct still_list {
    still *items; /* in any order */
    size_t count;
} still_list;

/* Fills in the pictures, playing the demo once. */
bool take_stills(session *loaded, const view *views, size_t view_count, still_list *wanted,
                 tp_error *error);
void stills_free(still_list *taken);

#endif
