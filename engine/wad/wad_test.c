#include "wad/wad.h"

#include "wad/testing/bench.h"

#include <stdio.h>

static bool load_bytes(bench *self, wad *out, const void *data, size_t size) {
    tp_content_def def = {.iwad = {"odd.wad", {data, size}}, .reporter = self->reporter};
    return wad_load(out, self->memory, &def, &self->error);
}

static void other_files_are_refused_by_what_they_are(void **state) {
    static const struct {
        const char *bytes;
        size_t size;
        const char *cause;
    } cases[] = {
        {nullptr, 0, "odd.wad: the file is empty"},
        {"PWAD\1\0\0", 7, "cut short"},
        {"PWAD\xFF\xFF\xFF\xFF\x0C\0\0\0", 12, "negative count of lumps, -1"},
        {"PWAD\xFF\xFF\xFF\x7F\x0C\0\0\0", 12, "2147483647 lumps at byte 12 does not fit"},
        {"IWAD\1\0\0\0\xFF\xFF\xFF\xFF", 12, "does not fit"},
        {"PK\3\4\0\0\0\0\0\0\0\0", 12, "a zip"},
        {"Patch File for DeHackEd v3.0\n", 29, "a DeHackEd patch"},
        {"Title: My first map\r\n", 21, "a text file"},
        {"WAD2\0\0\0\0\x0C\0\0\0", 12, "neither IWAD nor PWAD"},
    };
    wad loaded;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_refusal(*state, load_bytes(*state, &loaded, cases[i].bytes, cases[i].size),
                       cases[i].cause);
}

static void lumps_may_lie_anywhere_and_be_named_loosely(void **state) {
    bench *self = *state;
    static const char file[] = "PWAD\4\0\0\0\x0C\0\0\0"
                               "\x4C\0\0\0\3\0\0\0lower\0\0\0"
                               "\x4D\0\0\0\2\0\0\0A\0JUNK!!"
                               "\xFF\xFF\xFF\xFF\0\0\0\0MARKER\0\0"
                               "\x4C\0\0\0\3\0\0\0LOWER\0\0\0"
                               "xyz";
    wad loaded;
    assert_true(load_bytes(self, &loaded, file, sizeof file - 1));
    assert_string_equal(self->findings, "");
    assert_int_equal(wad_find(&loaded, "Lower"), 3);
    assert_int_equal(wad_find(&loaded, "a"), 1);
    assert_int_equal(wad_find(&loaded, "JUNK"), TP_NONE);
    assert_memory_equal(loaded.lumps[0].bytes.data, "xyz", 3);
    assert_memory_equal(loaded.lumps[1].bytes.data, "yz", 2);
    assert_true(lump_check_whole(&loaded.lumps[2], &self->error));
}

static void a_lump_past_the_end_matters_only_when_read(void **state) {
    bench *self = *state;
    static const char file[] = "PWAD\2\0\0\0\x0C\0\0\0"
                               "\x2C\0\0\0\2\0\0\0LONG\0\0\0\0"
                               "\x0C\0\0\0\xFF\xFF\xFF\xFFNEGATIVE"
                               "x";
    wad loaded;
    assert_true(load_bytes(self, &loaded, file, sizeof file - 1));
    expect_finding(self, "odd.wad: lump 0, LONG, runs past the end of the file (2 such in all)");
    assert_int_equal(loaded.lumps[1].bytes.size, 0);
    expect_refusal(self, lump_check_whole(&loaded.lumps[1], &self->error),
                   "odd.wad: lump NEGATIVE runs past the end");
}

static void too_much_is_refused(void **state) {
    bench *self = *state;
    draft_lump *file = &self->iwad.file;
    lump_put(file, "PWAD", 4);
    LUMP_PUT(file, 4, MAX_LUMPS + 1, 0);
    lump_resize(file, (size_t)(MAX_LUMPS + 1) * 16);
    wad loaded;
    expect_refusal(self, load_bytes(self, &loaded, file->data, file->size), "pass the limit");
    tp_content_def def = {.pwad_count = 256};
    expect_refusal(self, wad_load(&loaded, self->memory, &def, &self->error), "256 PWADs");
}

/* In `expected`, a lump from the first PWAD has a ' and one from the second a ". */
static void expect_merge(bench *self, const char *base, const char *one, const char *two,
                         const char *expected) {
    bench_reset(self);
    draft_add_names(&self->iwad, base);
    draft_add_names(&self->pwads[0], one);
    draft_add_names(&self->pwads[1], two);
    tp_content_def def = bench_def(self);
    wad loaded;
    assert_true(wad_load(&loaded, self->memory, &def, &self->error));
    char listed[400] = "";
    for (const lump *entry = loaded.lumps; entry < loaded.lumps + loaded.count; entry++) {
        const char *mark = entry->file[0] == 'o' ? "'" : entry->file[0] == 't' ? "\"" : "";
        size_t used = strlen(listed);
        snprintf(listed + used, sizeof listed - used, " %.8s%s", entry->name.text, mark);
    }
    assert_string_equal(listed + 1, expected);
}

static void new_flats_go_last_even_where_they_replace(void **state) {
    expect_merge(*state, "F_START A B C F_END Z", "Y FF_START D A FF_END Z", "F_START B D F_END",
                 "F_START C A' B\" D\" F_END Z Y' Z'");
    expect_merge(*state, "F_START A F_END", "FF_START B F_END", "", "F_START A B' F_END");
    /* The usual way to satisfy the original: its F_END closes the flats, wherever it is. */
    expect_merge(*state, "F_START A F_END", "FF_START B FF_END C F_END", "",
                 "F_START A B' FF_END' C' F_END C' F_END'");
}

static void a_sprite_stays_while_any_side_shows_it(void **state) {
    expect_merge(*state, "S_START TROOA1 TROOA2A8 TROOA3A7 TROOB0 TROOC1 NOTE S_END",
                 "SS_START TROOA2 TROOA3 TROOA7 TROOB1 TROOC0 SS_END", "",
                 "S_START TROOA1 TROOA2A8 TROOB0 NOTE TROOA2' TROOA3' TROOA7' TROOB1' TROOC0' "
                 "S_END");
    expect_merge(*state, "S_START PLAYA1B1 S_END", "S_START PLAYA0 PLAYA0 S_END",
                 "SS_START PLAYB0 S_END", "S_START PLAYA0' PLAYB0\" S_END");
}

static void lumps_that_merging_loses_are_reported(void **state) {
    expect_merge(*state, "S_START S_END", "SS_START TROOA0 MAP01", "", "S_START S_END");
    expect_finding(*state, "lumps-dropped: one.wad: TROOA0 is dropped (2 such in all)");
    expect_merge(*state, "F_START F_END", "F_START A F_END F_START B F_END", "",
                 "F_START A' F_END");
    expect_finding(*state, "B is dropped");
}

static void merging_needs_the_iwads_markers(void **state) {
    bench *self = *state;
    static const char *const bases[] = {"MAP01", "S_END S_START TROOA0"};
    for (size_t i = 0; i < COUNT_OF(bases); i++) {
        bench_reset(self);
        draft_add_names(&self->iwad, bases[i]);
        draft_add_names(&self->pwads[0], "SS_START TROOB0 SS_END");
        tp_content_def def = bench_def(self);
        wad loaded;
        expect_refusal(self, wad_load(&loaded, self->memory, &def, &self->error),
                       "S_START and S_END are missing or out of order");
    }
}

static void the_index_holds_as_many_names_as_it_was_made_for(void **state) {
    bench *self = *state;
    enum { COUNT = 5461 }; /* the most that fit 8,192 slots */
    name_index index;
    assert_true(name_index_create(&index, self->memory, COUNT, &self->error));
    for (int pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < COUNT; i++) {
            char name[16];
            snprintf(name, sizeof name, "L%d", i);
            assert_int_equal(name_index_find(&index, name_from(name)), pass ? i : TP_NONE);
            name_index_set(&index, name_from(name), i);
        }
    }
    name_index_destroy(&index, self->memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BENCH_TEST(other_files_are_refused_by_what_they_are),
        BENCH_TEST(lumps_may_lie_anywhere_and_be_named_loosely),
        BENCH_TEST(a_lump_past_the_end_matters_only_when_read),
        BENCH_TEST(too_much_is_refused),
        BENCH_TEST(new_flats_go_last_even_where_they_replace),
        BENCH_TEST(a_sprite_stays_while_any_side_shows_it),
        BENCH_TEST(lumps_that_merging_loses_are_reported),
        BENCH_TEST(merging_needs_the_iwads_markers),
        BENCH_TEST(the_index_holds_as_many_names_as_it_was_made_for),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
