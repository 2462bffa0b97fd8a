#include "buffer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void put_bytes(buffer *self, const void *bytes, size_t size) {
    if (size == 0)
        return;
    if (!self->data || self->size + size > self->room) {
        self->room = 2 * (self->size + size);
        self->data = realloc(self->data, self->room);
        if (!self->data)
            fail("out of memory");
    }
    memcpy(self->data + self->size, bytes, size);
    self->size += size;
}

void put_8(buffer *self, int value) {
    put_bytes(self, &(uint8_t){(uint8_t)value}, 1);
}

void put_16(buffer *self, int value) {
    put_8(self, value);
    put_8(self, value >> 8);
}

void put_32(buffer *self, size_t value) {
    put_16(self, (int)(value & 0xFFFF));
    put_16(self, (int)(value >> 16));
}

void put_name(buffer *self, const char *name) {
    if (strlen(name) > 8)
        fail("the name %s is longer than eight letters", name);
    put_bytes(self, name, strlen(name));
    put_bytes(self, (char[8]){}, 8 - strlen(name));
}

bool buffer_equal(const buffer *a, const buffer *b) {
    return a->size == b->size && (a->size == 0 || memcmp(a->data, b->data, a->size) == 0);
}

void buffer_free(buffer *self) {
    free(self->data);
    *self = (buffer){};
}

buffer read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        fail("%s: %s", path, strerror(errno));
    buffer contents = {};
    char chunk[BUFSIZ];
    while (!feof(file) && !ferror(file))
        put_bytes(&contents, chunk, fread(chunk, 1, sizeof chunk, file));
    if (ferror(file) || fclose(file) != 0)
        fail("%s: %s", path, strerror(errno));
    return contents;
}

void write_file(const char *path, const buffer *contents) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(contents->data, 1, contents->size, file) != contents->size ||
        fclose(file) != 0)
        fail("%s: %s", path, strerror(errno));
}
