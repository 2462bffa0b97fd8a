#ifndef SOAK_MINIMISE_H
#define SOAK_MINIMISE_H

#include "soak/trial.h"

/* Cuts tics out of the input, and then blanks them, for as long as it still fails and trials are
 * left. Returns the verdict on what remains. */
verdict minimise(const session *loaded, const tp_settings *settings, recording *input, int32_t seed,
                 verdict failure);

#endif
