/* The hunk: all the memory that the engine uses, divided into named zones. */
#ifndef TICPROOF_MEMORY_H
#define TICPROOF_MEMORY_H

#include "ticproof/common.h"

/* How long a block lives. */
typedef enum tp_tag {
    TP_TAG_STATIC = 1, /* until it is freed */
    TP_TAG_LEVEL,      /* until the level changes */
    TP_TAG_PINNED,     /* a cache block that the current frame uses */
    TP_TAG_CACHE,      /* until an allocation needs the room; it must have an owner */
} tp_tag;

/* Zero means the default in every member. */
typedef struct tp_hunk_def {
    /* Where the hunk gets its memory: malloc and free by default. */
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory);
    void *user;
} tp_hunk_def;

/* Any number of threads may share a hunk. Destroy it after everything that was made in it. */
typedef struct tp_hunk tp_hunk;

TP_API tp_hunk *tp_hunk_create(const tp_hunk_def *def, tp_error *error);
TP_API void tp_hunk_destroy(tp_hunk *hunk);

#endif
