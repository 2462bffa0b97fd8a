/* Growing byte strings, whole files, and giving up. */
#ifndef TESTGAME_BUFFER_H
#define TESTGAME_BUFFER_H

#include "ticproof/common.h"

typedef struct buffer {
    uint8_t *data;
    size_t size, room;
} buffer;

/* Text for a lump's name, a path or a message. */
typedef struct phrase {
    char text[1024];
} phrase;

__attribute__((format(printf, 1, 2))) _Noreturn void fail(const char *format, ...);
__attribute__((format(printf, 1, 2))) phrase worded(const char *format, ...);

/* Zero-filled; never NULL. */
void *allocate(size_t size);

void put_bytes(buffer *self, const void *bytes, size_t size);
void put_8(buffer *self, int value);
void put_16(buffer *self, int value);
void put_32(buffer *self, size_t value);
void put_name(buffer *self, const char *name); /* padded to eight bytes */

bool buffer_equal(const buffer *a, const buffer *b);
void buffer_free(buffer *self);

buffer read_file(const char *path);
void write_file(const char *path, const buffer *contents);

#endif
