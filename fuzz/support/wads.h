/* For the targets whose input is a PWAD. */
#ifndef FUZZ_SUPPORT_WADS_H
#define FUZZ_SUPPORT_WADS_H

#include "support/fuzz.h"
#include "wad/testing/draft.h"

/* Reads what it can of a damaged file, up to a modest size. */
draft draft_of(tp_bytes file);

/* An IWAD with one map and two textures, which loads in no time. */
tp_bytes sample_iwad(void);

typedef struct loaded_pwad {
    tp_content *content; /* nullptr if it was refused */
    draft spaced;
} loaded_pwad;

/* Moves the lumps apart and poisons the gaps, so that ASan sees a read from one into the next. */
loaded_pwad load_pwad(tp_hunk *hunk, tp_bytes iwad, tp_bytes pwad);
void unload_pwad(loaded_pwad *self);

#endif
