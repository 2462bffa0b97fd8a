/* Growing byte strings, and whole files as such. */
#ifndef TOOLS_BUFFER_H
#define TOOLS_BUFFER_H

#include "support.h"
#include "ticproof/common.h"

typedef struct buffer {
    uint8_t *data;
    size_t size, room;
} buffer;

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
