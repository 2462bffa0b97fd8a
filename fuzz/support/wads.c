#include "support/wads.h"

#include "base/cursor.h"
#include "content/content.h"
#include "memory/watch.h"
#include "wad/testing/sample.h"

enum { MOST_LUMPS = 128, MOST_BYTES = 1 << 19, ENTRY_SIZE = 16, GAP = 256 };

draft draft_of(tp_bytes file) {
    draft out = {};
    cursor header = cursor_at(file, 4);
    uint32_t count = cursor_u32(&header);
    cursor entries = cursor_at(file, cursor_u32(&header));
    size_t total = 0;
    while (out.count < count && out.count < MOST_LUMPS && cursor_left(&entries) >= ENTRY_SIZE) {
        cursor contents = cursor_at(file, cursor_u32(&entries));
        size_t size = cursor_u32(&entries);
        if (size > cursor_left(&contents) || size > MOST_BYTES - total)
            size = 0;
        total += size;
        draft_lump *added = draft_add(&out, (const char *)cursor_take(&entries, NAME_LENGTH));
        lump_put(added, cursor_take(&contents, size), size);
    }
    return out;
}

tp_bytes sample_iwad(void) {
    static draft iwad;
    if (iwad.count == 0) {
        sample_graphics(&iwad);
        sample_map(&iwad, "MAP01");
        draft_file(&iwad, "IWAD");
    }
    return (tp_bytes){iwad.file.data, iwad.file.size};
}

static tp_bytes space_out(draft *self) {
    for (size_t i = 0; i < self->count; i++)
        lump_resize(&self->lumps[i], self->lumps[i].size + GAP);
    tp_bytes file = draft_file(self, "PWAD");
    for (size_t i = 0; i < self->count; i++) {
        size_t entry = file.size - (self->count - i) * ENTRY_SIZE, size = self->lumps[i].size - GAP;
        cursor in = cursor_at(file, entry);
        watch_hide(file.data + cursor_u32(&in) + size, GAP);
        lump_set_number(&self->file, entry + 4, 4, (int32_t)size);
    }
    return file;
}

loaded_pwad load_pwad(tp_hunk *hunk, tp_bytes iwad, tp_bytes pwad) {
    loaded_pwad self = {.spaced = draft_of(pwad)};
    tp_content_def def = {.hunk = hunk,
                          .iwad = {"base.wad", iwad},
                          .pwads = &(tp_file){"fuzzed.wad", space_out(&self.spaced)},
                          .pwad_count = 1,
                          .tall_patches = draft_find(&self.spaced, "TALL") != nullptr,
                          .reporter = fuzz_reporter()};
    tp_error error = {};
    self.content = tp_content_load(&def, &error);
    accepted(self.content, &error);
    return self;
}

void unload_pwad(loaded_pwad *self) {
    if (self->content)
        close_zone(self->content->memory);
    draft_free(&self->spaced);
}
