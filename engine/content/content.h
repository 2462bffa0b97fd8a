/* The inside of tp_content. */
#ifndef CONTENT_CONTENT_H
#define CONTENT_CONTENT_H

#include "content/definitions.h"
#include "content/graphics/graphics.h"

/* As in the reference, the two Final Doom IWADs are known by their file names. */
typedef enum mission { MISSION_DOOM, MISSION_DOOM2, MISSION_TNT, MISSION_PLUTONIA } mission;

struct tp_content {
    zone *memory;
    tp_edition edition;
    mission mission;
    wad wad;
    definitions definitions;
    strings strings;
    graphics graphics;
};

#endif
