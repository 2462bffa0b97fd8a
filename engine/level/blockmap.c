/* Reading the BLOCKMAP lump. */
#include "level/loader.h"

enum {
    HEADER_WORDS = 4,
    END_OF_LIST = 0xFFFF,
    REACHABLE_WORDS = 0x10000, /* by an unsigned offset */
    SIGNED_WORDS = 0x8000,
    ADDED_WORDS = 2,
};

/* Why the lump cannot be used, or nullptr. */
static const char *unusable(const loader *self, const blockmap *header) {
    size_t words = self->lumps[MAP_BLOCKMAP].size / 2;
    if (words == 0)
        return "it is empty";
    if (words < HEADER_WORDS + (size_t)header->width * (size_t)header->height)
        return "it is cut short";
    if (self->level->map.line_count > END_OF_LIST)
        return "it cannot number so many lines";
    return words > REACHABLE_WORDS ? "its offsets have overflowed" : nullptr;
}

/* A start past the end gets the list that is added after the lump. */
static void read_starts(loader *self, cursor *in, int32_t *starts, bool *begins_list) {
    const blockmap *out = &self->level->blockmap;
    int32_t words = out->entry_count - ADDED_WORDS, highest = 0;
    for (int32_t cell = 0; cell < out->width * out->height; cell++) {
        starts[cell] = min_int(cursor_u16(in), words);
        begins_list[starts[cell]] = true;
        highest = max_int(highest, starts[cell]);
    }
    if (highest >= SIGNED_WORDS)
        loader_note(self, "large-blockmap", MAP_BLOCKMAP, TP_NONE,
                    "it has offsets past 32767, which the original misreads");
}

/* Line 0 stands in for one that is out of range, and is what the reference finds past the end. */
static void read_lists(loader *self, int32_t *lines, const bool *begins_list) {
    int32_t words = self->level->blockmap.entry_count - ADDED_WORDS;
    cursor in = cursor_at(self->lumps[MAP_BLOCKMAP], 0);
    bool in_list = false;
    for (int32_t i = 0; i < words; i++) {
        int32_t line = cursor_u16(&in);
        in_list = (in_list || begins_list[i]) && line != END_OF_LIST;
        bool known = line < self->level->map.line_count;
        if (in_list && !known)
            loader_note(self, "bad-index", MAP_BLOCKMAP, i, "line %d is out of range; ignored",
                        line);
        lines[i] = line == END_OF_LIST ? TP_NONE : known ? line : 0;
    }
    lines[words] = 0;
    lines[words + 1] = TP_NONE;
    if (in_list || begins_list[words])
        loader_note(self, "endless-block-list", MAP_BLOCKMAP, TP_NONE,
                    "a list runs past the end of the lump, and is ended there");
}

bool load_blockmap(loader *self) {
    blockmap *out = &self->level->blockmap;
    cursor in = cursor_at(self->lumps[MAP_BLOCKMAP], 0);
    out->x = cursor_units(&in);
    out->y = cursor_units(&in);
    out->width = max_int(cursor_i16(&in), 0);
    out->height = max_int(cursor_i16(&in), 0);
    const char *flaw = unusable(self, out);
    if (flaw) {
        loader_note(self, "blockmap-built", MAP_BLOCKMAP, TP_NONE, "%s, so one is built", flaw);
        return build_blockmap(self);
    }
    if (out->width == 0 || out->height == 0) {
        loader_note(self, "empty-blockmap", MAP_BLOCKMAP, TP_NONE,
                    "it has no cells, so nothing collides");
        out->width = out->height = 0;
    }
    out->entry_count = (int32_t)(in.bytes.size / 2) + ADDED_WORDS;
    int32_t *starts = loader_array(self, out->width * out->height, sizeof *starts);
    int32_t *lines = starts ? loader_array(self, out->entry_count, sizeof *lines) : nullptr;
    bool *begins_list = lines ? loader_array(self, out->entry_count, sizeof(bool)) : nullptr;
    if (!begins_list)
        return false;
    read_starts(self, &in, starts, begins_list);
    read_lists(self, lines, begins_list);
    zone_free(self->memory, begins_list);
    out->starts = starts;
    out->lines = lines;
    return true;
}
