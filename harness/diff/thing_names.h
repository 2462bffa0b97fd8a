#ifndef HARNESS_THING_NAMES_H
#define HARNESS_THING_NAMES_H

#include <stdint.h>

/* What a type is in the unpatched game, by its DeHackEd number. */
const char *thing_name(int32_t type);

#endif
