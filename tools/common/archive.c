#include "archive.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/cursor.h"

enum { HEADER_SIZE = 12 };

buffer *add_lump(archive *self, const char *name) {
    if (self->count == ARCHIVE_ROOM)
        fail("too many lumps");
    snprintf(self->lumps[self->count].name, sizeof self->lumps->name, "%.8s", name);
    return &self->lumps[self->count++].contents;
}

buffer *last_lump(archive *self, const char *name) {
    for (int i = self->count - 1; i >= 0; i--)
        if (strcmp(self->lumps[i].name, name) == 0)
            return &self->lumps[i].contents;
    fail("no lump is called %s", name);
}

void add_lumps_of(archive *self, const buffer *file) {
    tp_bytes bytes = {file->data, file->size};
    cursor header = cursor_at(bytes, 4);
    uint32_t count = cursor_u32(&header);
    cursor directory = cursor_at(bytes, cursor_u32(&header));
    while (count--) {
        cursor lump = cursor_at(bytes, cursor_u32(&directory));
        uint32_t size = cursor_u32(&directory);
        const uint8_t *name = cursor_take(&directory, 8), *contents = cursor_take(&lump, size);
        if (!name || !contents)
            fail("a WAD is cut short");
        put_bytes(add_lump(self, (const char *)name), contents, size);
    }
}

buffer finish_archive(archive *self, const char *magic) {
    buffer body = {}, directory = {}, file = {};
    size_t offsets[ARCHIVE_ROOM];
    for (int i = 0; i < self->count; i++) {
        const buffer *contents = &self->lumps[i].contents;
        int first = 0;
        while (first < i && !buffer_equal(&self->lumps[first].contents, contents))
            first++;
        offsets[i] = HEADER_SIZE + body.size;
        if (first == i)
            put_bytes(&body, contents->data, contents->size);
        put_32(&directory, offsets[first]);
        put_32(&directory, contents->size);
        put_name(&directory, self->lumps[i].name);
    }
    put_bytes(&file, magic, 4);
    put_32(&file, (size_t)self->count);
    put_32(&file, HEADER_SIZE + body.size);
    put_bytes(&file, body.data, body.size);
    put_bytes(&file, directory.data, directory.size);
    buffer_free(&body);
    buffer_free(&directory);
    for (int i = 0; i < self->count; i++)
        buffer_free(&self->lumps[i].contents);
    free(self);
    return file;
}
