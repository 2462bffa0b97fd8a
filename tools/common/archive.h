/* A WAD in the making. */
#ifndef TOOLS_ARCHIVE_H
#define TOOLS_ARCHIVE_H

#include "buffer.h"

enum { ARCHIVE_ROOM = 2048 };

typedef struct archive {
    int count;
    struct {
        char name[9];
        buffer contents;
    } lumps[ARCHIVE_ROOM];
} archive;

/* Adds an empty lump and returns it, to be filled. */
buffer *add_lump(archive *self, const char *name);

/* The last lump of that name. */
buffer *last_lump(archive *self, const char *name);

/* Adds the lumps of a WAD file. */
void add_lumps_of(archive *self, const buffer *file);

/* Frees the archive and returns it as a file, in which equal lumps share their bytes. */
buffer finish_archive(archive *self, const char *magic);

#endif
