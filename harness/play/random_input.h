/* Random play. Each seed favours a different mix of actions. */
#ifndef HARNESS_RANDOM_INPUT_H
#define HARNESS_RANDOM_INPUT_H

#include "play/recording.h"

/* All but the episode and the map. */
tp_settings random_settings(uint64_t *seed);

recording random_input(uint64_t *seed, int32_t tics);

#endif
