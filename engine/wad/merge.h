/* Merges a PWAD as the reference does. Its flats and sprites go to the end of the base's sections
 * and take out those that they replace; its other lumps go last. */
#ifndef WAD_MERGE_H
#define WAD_MERGE_H

#include "wad/directory.h"

/* `merged` gets a new array of lumps. */
bool merge_directories(directory *merged, zone *memory, const directory *base,
                       const directory *pwad, tp_reporter reporter, tp_error *error);

#endif
