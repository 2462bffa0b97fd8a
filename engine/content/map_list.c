#include "content/content.h"
#include "wad/directory.h"

static bool is_named_like_a_map(const char *name) {
    if (name[0] == 'E')
        return is_digit(name[1]) && name[2] == 'M' && is_digit(name[3]) && !name[4];
    return strncmp(name, "MAP", 3) == 0 && is_digit(name[3]) && is_digit(name[4]) && !name[5];
}

static bool is_marker(const wad *lumps, int32_t index) {
    const lump *self = &lumps->lumps[index];
    return is_named_like_a_map(self->name.text) ||
           (index + 1 < lumps->count && self[1].file == self->file &&
            (name_is(self[1].name, "THINGS") || name_is(self[1].name, "TEXTMAP")));
}

bool tp_content_next_map(const tp_content *content, int32_t *cursor, tp_map_entry *map) {
    const wad *lumps = &content->wad;
    while (*cursor < lumps->count) {
        int32_t index = (*cursor)++;
        const lump *found = &lumps->lumps[index];
        if (!is_marker(lumps, index) || name_index_find(&lumps->index, found->name) != index)
            continue;
        *map = (tp_map_entry){.in_pwad = found->file != lumps->files[0].file};
        memcpy(map->name, found->name.text, NAME_LENGTH);
        return true;
    }
    return false;
}
