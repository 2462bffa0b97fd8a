/* A seed's case: a map, a patch and a demo that together reach what real play seldom does. */
#ifndef RANDOM_CASE_H
#define RANDOM_CASE_H

#include "base/fixed.h"
#include "base/seeded.h"
#include "buffer.h"
#include "content/content.h"
#include "ticproof/scene.h"

#define PICK(seed, choices) (choices)[seeded_next(seed) % COUNT_OF(choices)]

/* A PWAD of the map at `marker`, with the players beside a line and the surroundings altered. */
buffer altered_map(uint64_t *seed, const lump *marker, const tp_map *map, tp_edition edition);

buffer random_patch(uint64_t *seed);

#endif
