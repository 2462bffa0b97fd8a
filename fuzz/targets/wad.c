/* The input is a WAD, taken as an IWAD and then merged twice into the sample one. */
#include "content/content.h"
#include "support/wads.h"

static void check_lumps(const wad *lumps) {
    for (int32_t i = 0; i < lumps->count; i++) {
        const lump *entry = &lumps->lumps[i];
        if (entry->bytes.size > 0) {
            touch(entry->bytes.data, 1);
            touch(entry->bytes.data + entry->bytes.size - 1, 1);
        }
        int32_t last = name_index_find(&lumps->index, entry->name);
        REQUIRE(last >= i && last < lumps->count);
        REQUIRE(name_equal(lumps->lumps[last].name, entry->name));
    }
}

/* The last lump's name is asked for as a map's, and then as a demo's. */
static void check_names(const tp_content *content) {
    char name[NAME_LENGTH + 1] = {};
    memcpy(name, content->wad.lumps[content->wad.count - 1].name.text, NAME_LENGTH);
    int32_t episode, map;
    tp_error error = {};
    if (accepted(tp_content_find_map(content, name, &episode, &map, &error), &error))
        REQUIRE(map >= 1 && episode >= 1 &&
                (episode == 1 || tp_content_edition(content) != TP_EDITION_COMMERCIAL));
    tp_bytes bytes;
    REQUIRE(tp_content_find_lump(content, name, &bytes));
}

static void load(tp_content_def def) {
    tp_error error = {};
    tp_content *content = tp_content_load(&def, &error);
    if (accepted(content, &error)) {
        check_lumps(&content->wad);
        check_names(content);
        REQUIRE(tp_hunk_check(def.hunk, &error));
    }
    tp_content_destroy(content);
}

void fuzz_one(tp_hunk *hunk, tp_bytes input) {
    const tp_file twice[] = {{"one.wad", input}, {"two.wad", input}};
    load((tp_content_def){.hunk = hunk, .iwad = twice[0], .reporter = fuzz_reporter()});
    load((tp_content_def){.hunk = hunk,
                          .iwad = {"base.wad", sample_iwad()},
                          .pwads = twice,
                          .pwad_count = COUNT_OF(twice),
                          .reporter = fuzz_reporter()});
}
