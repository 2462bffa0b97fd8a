/* Playing a session to make the golden that it would be blessed with. */
#ifndef GOLDEN_RECORD_H
#define GOLDEN_RECORD_H

#include "golden/golden.h"
#include "play/playback.h"

/* Its views are those of the options, in their order, with no checkpoints yet. Free the golden and
 * the outcome's exits even after a failure. */
bool golden_record(golden *run, session *loaded, outcome *result, tp_error *error);

#endif
