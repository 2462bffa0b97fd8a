#include "wad/testing/draft.h"

#include <stdlib.h>

enum { HEADER_SIZE = 12 };

static void *resized(void *memory, size_t size) {
    memory = realloc(memory, size ? size : 1);
    if (!memory)
        abort();
    return memory;
}

void draft_free(draft *self) {
    for (size_t i = 0; i < self->count; i++)
        free(self->lumps[i].data);
    free(self->lumps);
    free(self->file.data);
    *self = (draft){};
}

draft_lump *draft_insert(draft *self, size_t index, const char *name) {
    self->lumps = resized(self->lumps, (self->count + 1) * sizeof(draft_lump));
    draft_lump *added = &self->lumps[index];
    memmove(added + 1, added, (self->count++ - index) * sizeof *added);
    *added = (draft_lump){.data = resized(nullptr, 0)};
    memcpy(added->name.text, name, strnlen(name, NAME_LENGTH));
    return added;
}

draft_lump *draft_add(draft *self, const char *name) {
    return draft_insert(self, self->count, name);
}

void draft_remove(draft *self, const draft_lump *gone) {
    size_t index = (size_t)(gone - self->lumps);
    free(gone->data);
    memmove(&self->lumps[index], gone + 1, (--self->count - index) * sizeof *gone);
}

draft_lump *draft_find(const draft *self, const char *name) {
    for (size_t i = self->count; i-- > 0;)
        if (name_is(self->lumps[i].name, name))
            return &self->lumps[i];
    return nullptr;
}

draft_lump *draft_rewrite(draft *self, const char *name) {
    draft_lump *found = draft_find(self, name);
    if (!found)
        return draft_add(self, name);
    found->size = 0;
    return found;
}

void draft_add_names(draft *self, const char *words) {
    while (*words) {
        char name[NAME_LENGTH + 1] = "";
        size_t length = strcspn(words, " ");
        memcpy(name, words, length < NAME_LENGTH ? length : NAME_LENGTH);
        draft_add(self, name);
        words += length + strspn(words + length, " ");
    }
}

tp_bytes draft_file(draft *self, const char *magic) {
    draft_lump *file = &self->file;
    file->size = 0;
    lump_put(file, magic, 4);
    LUMP_PUT(file, 4, (int32_t)self->count, 0);
    for (size_t i = 0; i < self->count; i++)
        lump_put(file, self->lumps[i].data, self->lumps[i].size);
    lump_set_number(file, 8, 4, (int32_t)file->size);
    for (size_t i = 0, at = HEADER_SIZE; i < self->count; at += self->lumps[i++].size) {
        LUMP_PUT(file, 4, (int32_t)at, (int32_t)self->lumps[i].size);
        lump_put(file, self->lumps[i].name.text, NAME_LENGTH);
    }
    return (tp_bytes){file->data, file->size};
}

/* Room comes in powers of two, so that adding a little at a time stays quick. */
static size_t room_for(size_t size) {
    size_t room = 1;
    while (room < size)
        room *= 2;
    return room;
}

void lump_resize(draft_lump *self, size_t size) {
    if (!self->data || room_for(size) != room_for(self->size))
        self->data = resized(self->data, room_for(size));
    if (size > self->size)
        memset(self->data + self->size, 0, size - self->size);
    self->size = size;
}

void lump_put(draft_lump *self, const void *data, size_t size) {
    lump_resize(self, self->size + size);
    if (size > 0)
        memcpy(self->data + self->size - size, data, size);
}

void lump_put_name(draft_lump *self, const char *name) {
    lump_put(self, name_from(name).text, NAME_LENGTH);
}

void lump_set_number(draft_lump *self, size_t at, size_t width, int32_t number) {
    for (size_t i = 0; i < width && at + i < self->size; i++)
        // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): the room is never below the size
        self->data[at + i] = (uint8_t)((uint32_t)number >> 8 * i);
}

void lump_put_numbers(draft_lump *self, size_t width, const int32_t *numbers, size_t count) {
    size_t start = self->size;
    lump_resize(self, start + width * count);
    for (size_t i = 0; i < count; i++)
        lump_set_number(self, start + i * width, width, numbers[i]);
}
