/* For the targets that play the bundled test game. */
#ifndef FUZZ_SUPPORT_PLAY_H
#define FUZZ_SUPPORT_PLAY_H

#include "support/fuzz.h"
#include "ticproof/ticproof.h"

/* Both are loaded once, and kept. */
tp_bytes test_iwad(void);
const tp_content *test_content(void);

/* Plays until the demo ends or is refused, and draws the last tic with each renderer. */
void play_demo(tp_hunk *hunk, const tp_content *content, const tp_demo *demo, int32_t most_tics,
               tp_renderer *const *renderers, size_t renderer_count);

#endif
