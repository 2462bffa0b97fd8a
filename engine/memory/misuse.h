/* Records what was done wrong to a zone. Only the first fault is kept. */
#ifndef MEMORY_MISUSE_H
#define MEMORY_MISUSE_H

#include "memory/hunk.h"

void misuse_record(zone *self, const char *what);
void misuse_overrun(zone *self);

/* Works out why a pointer is not one of the zone's blocks in use. */
void misuse_of_pointer(zone *self, const void *pointer);

#endif
