#include "content/content.h"

#include "wad/testing/bench.h"

#define PATCH(lines) "Patch File for DeHackEd v3.0\n\nMisc 0\n" lines

static void add_patch(draft *to, const char *text) {
    lump_put(draft_add(to, "DEHACKED"), text, strlen(text));
}

static void begin_iwad(bench *self, const char *names) {
    bench_reset(self);
    sample_graphics(&self->iwad);
    draft_add_names(&self->iwad, names);
}

static void the_iwad_alone_settles_edition_and_mission(void **state) {
    bench *self = *state;
    static const struct {
        const char *file, *lumps;
        tp_edition edition;
        mission mission;
    } cases[] = {
        {"a.wad", "E1M1", TP_EDITION_SHAREWARE, MISSION_DOOM},
        {"a.wad", "E1M1 E3M1", TP_EDITION_REGISTERED, MISSION_DOOM},
        {"a.wad", "E1M1 MAP01 E4M1", TP_EDITION_RETAIL, MISSION_DOOM},
        {"a.wad", "MAP01 E1M1", TP_EDITION_COMMERCIAL, MISSION_DOOM2},
        {"wads/TNT.WAD", "MAP01", TP_EDITION_COMMERCIAL, MISSION_TNT},
        {"plutonia.wad", "MAP01", TP_EDITION_COMMERCIAL, MISSION_PLUTONIA},
        {"mytnt.wad", "MAP01", TP_EDITION_COMMERCIAL, MISSION_DOOM2},
        {"doom.wad", "MAP01", TP_EDITION_SHAREWARE, MISSION_DOOM},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        begin_iwad(self, cases[i].lumps);
        draft_add_names(&self->pwads[0], "E4M1");
        tp_content_def def = bench_def(self);
        def.iwad.name = cases[i].file;
        assert_true(bench_load(self, def));
        assert_int_equal(tp_content_edition(self->content), cases[i].edition);
        assert_int_equal(self->content->mission, cases[i].mission);
    }
}

static void what_is_no_iwad_of_dooms_is_refused(void **state) {
    bench *self = *state;
    begin_iwad(self, "");
    expect_refusal(self, bench_load(self, bench_def(self)), "neither E1M1 nor MAP01");
    begin_iwad(self, "E1M1 TINTTAB");
    expect_refusal(self, bench_load(self, bench_def(self)), "Heretic");

    begin_iwad(self, "MAP01");
    tp_content_def def = bench_def(self);
    def.iwad.bytes = draft_file(&self->iwad, "PWAD");
    assert_true(bench_load(self, def));
    expect_finding(self, "pwad-as-iwad");
    draft_remove(&self->iwad, draft_find(&self->iwad, "PLAYPAL"));
    def.iwad.bytes = draft_file(&self->iwad, "PWAD");
    expect_refusal(self, bench_load(self, def), "base.wad: it is a PWAD, with no PLAYPAL");
}

static void patches_apply_in_the_references_order(void **state) {
    bench *self = *state;
    begin_iwad(self, "MAP01 FREEDOOM");
    add_patch(&self->iwad, PATCH("Max Health = 1\nMax Armor = 1\nBFG Cells/Shot = 1\nOdd = 1\n"));
    static const char file[] = PATCH("Max Armor = 2\nBFG Cells/Shot = 2\n");
    add_patch(&self->pwads[0], PATCH("Initial Health = 3\nBFG Cells/Shot = 3\n"));
    add_patch(&self->pwads[0], PATCH("BFG Cells/Shot = 4\n"));
    tp_content_def def = bench_def(self);
    def.patches = &(tp_file){"my.deh", {(const uint8_t *)file, sizeof file - 1}};
    def.patch_count = 1;
    for (int skip = 0; skip < 2; skip++) {
        def.skip_embedded_patches = skip;
        assert_true(bench_load(self, def));
        misc_def misc = self->content->definitions.misc;
        assert_int_equal(misc.max_health, skip ? 200 : 1);
        assert_int_equal(misc.max_armor, 2);
        assert_int_equal(misc.initial_health, skip ? 100 : 3);
        assert_int_equal(misc.bfg_cells, skip ? 2 : 4);
    }
    assert_string_equal(self->findings, "");
}

static void only_a_pwads_bad_patch_stops_the_load(void **state) {
    bench *self = *state;
    begin_iwad(self, "MAP01");
    add_patch(&self->iwad, PATCH("Max Health = 1\n"));
    assert_true(bench_load(self, bench_def(self)));
    expect_finding(self, "unless it is Freedoom's");
    assert_int_equal(self->content->definitions.misc.max_health, 200);

    begin_iwad(self, "MAP01 FREEDOOM");
    add_patch(&self->iwad, "nonsense");
    assert_true(bench_load(self, bench_def(self)));
    expect_finding(self, "base.wad: DEHACKED: line 1");
    add_patch(&self->pwads[0], "nonsense");
    expect_refusal(self, bench_load(self, bench_def(self)), "one.wad: DEHACKED: line 1");
}

static void lumps_are_found_by_their_whole_name(void **state) {
    bench *self = *state;
    begin_iwad(self, "MAP01");
    lump_put(draft_add(&self->pwads[0], "LONGNAME"), "abc", 3);
    assert_true(bench_load(self, bench_def(self)));
    tp_bytes bytes;
    assert_true(tp_content_find_lump(self->content, "longname", &bytes));
    assert_int_equal(bytes.size, 3);
    assert_false(tp_content_find_lump(self->content, "longname.lmp", &bytes));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BENCH_TEST(the_iwad_alone_settles_edition_and_mission),
        BENCH_TEST(what_is_no_iwad_of_dooms_is_refused),
        BENCH_TEST(patches_apply_in_the_references_order),
        BENCH_TEST(only_a_pwads_bad_patch_stops_the_load),
        BENCH_TEST(lumps_are_found_by_their_whole_name),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
