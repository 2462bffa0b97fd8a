/* The lumps of one WAD file, in its own order. */
#ifndef WAD_DIRECTORY_H
#define WAD_DIRECTORY_H

#include "wad/wad.h"

typedef struct directory {
    const char *file;
    lump *lumps;
    int32_t count;
    bool marked_iwad;
} directory;

/* `room` is how many more lumps may be loaded. */
bool directory_read(directory *self, zone *memory, tp_file file, int32_t room, tp_reporter reporter,
                    tp_error *error);

/* The first lump of that name, or TP_NONE. It looks at each in turn. */
int32_t directory_first(const directory *self, const char *name);

#endif
