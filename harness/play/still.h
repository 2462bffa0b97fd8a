/* One frame of a demo, as a picture. */
#ifndef HARNESS_STILL_H
#define HARNESS_STILL_H

#include "io/image.h"
#include "play/session.h"

bool take_still(session *loaded, const view *shown, int32_t tic, image *picture, tp_error *error);

#endif
