#include "content/dehacked/dehacked.h"

#include "wad/testing/bench.h"

#include <stdio.h>

#define SIGNED "Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\n"

static definitions tables, original;
static strings texts;

static bool apply_bytes(bench *self, const void *patch, size_t size) {
    definitions_init(&tables);
    definitions_init(&original);
    texts = (strings){};
    dehacked_target target = {self->memory, &tables, &texts, self->reporter};
    return dehacked_apply(target, (tp_file){"my.deh", {patch, size}}, &self->error);
}

static bool apply(bench *self, const char *patch) {
    return apply_bytes(self, patch, strlen(patch));
}

/* `finding` is nullptr if there must be none. */
static void expect_read(bench *self, const char *patch, const char *finding) {
    assert_true(apply(self, patch));
    if (finding)
        expect_finding(self, finding);
    assert_string_equal(self->findings, "");
}

static void expect_ignored(bench *self, const char *patch, const char *finding) {
    expect_read(self, patch, finding);
    assert_memory_equal(&tables, &original, sizeof tables);
}

static void every_thing_field_has_its_own_member(void **state) {
    expect_read(*state,
                SIGNED "Thing 137 (Brain)\nID # = 1\nInitial frame = 2\nFirst moving frame = 3\n"
                       "Injury frame = 4\nClose attack frame = 5\nFar attack frame = 6\n"
                       "Death frame = 7\nExploding frame = 8\nRespawn frame = 9\nHit points = 10\n"
                       "Reaction time = 11\nPain chance = 12\nSpeed = 13\nWidth = 14\n"
                       "Height = 15\nMass = 16\nMissile damage = 17\nBits = 18\nAlert sound = 19\n"
                       "Attack sound = 20\nPain sound = 21\nDeath sound = 22\nAction sound = 23",
                nullptr);
    original.things[137] = (thing_def){1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12,
                                       13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23};
    assert_memory_equal(&tables, &original, sizeof tables);
}

static void so_does_every_other_field(void **state) {
    expect_read(*state,
                SIGNED "Frame 5\nSprite number = 1\nSprite subnumber = 32770\nDuration = -1\n"
                       "Next frame = 4\nUnknown 1 = 5\nUnknown 2 = 6\n\n"
                       "Weapon 8 (SSG)\nAmmo type = 1\nDeselect frame = 2\nSelect frame = 3\n"
                       "Bobbing frame = 4\nShooting frame = 5\nFiring frame = 6\n\n"
                       "Ammo 3 (Rockets)\nMax ammo = 7\nPer ammo = 8\n\n"
                       "Misc 0\nInitial Health = 1\nInitial Bullets = 2\nMax Health = 3\n"
                       "Max Armor = 4\nGreen Armor Class = 5\nBlue Armor Class = 6\n"
                       "Max Soulsphere = 7\nSoulsphere Health = 8\nMegasphere Health = 9\n"
                       "BFG Cells/Shot = 10\nMonsters Infight = 221\nIDFA Armor = 11\n\n"
                       "Sound 1\nValue = 3\n\nCheat 0\nChainsaw = abc\xFF\n",
                nullptr);
    original.frames[5] = (frame_def){1, 32770, -1, ACTION_NONE, 4};
    original.weapon_offsets[5] = (weapon_offset){5, 6};
    original.weapons[8] = (weapon_def){1, 2, 3, 4, 5, 6};
    original.ammo[3] = (ammo_def){7, 8};
    original.misc = (misc_def){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 1};
    assert_memory_equal(&tables, &original, sizeof tables);
}

static void pointers_copy_original_actions_to_any_frame(void **state) {
    expect_read(*state,
                SIGNED "Pointer 9 (Frame 6)\nCodep Frame = 5\n\nPointer 0 (x 5)\nCodep Frame = 6\n",
                nullptr);
    assert_int_equal(tables.frames[5].action, ACTION_PUNCH);
    assert_int_equal(tables.frames[6].action, ACTION_NONE);
}

static void the_last_frame_spills_into_the_fist(void **state) {
    expect_read(*state, SIGNED "Frame 966\nNext frame = 40\n", "line 6: a change to frame 966");
    original.weapons[WEAPON_FIST].lower_frame = 40;
    assert_memory_equal(&tables, &original, sizeof tables);
    expect_refusal(*state, apply(*state, SIGNED "Frame 966\nSprite number = 1\n"),
                   "my.deh: line 6: the original cannot set");
}

static void numbers_are_read_as_in_the_reference(void **state) {
    static const struct {
        const char *text;
        int32_t value;
        const char *finding;
    } cases[] = {
        {"010", 10, nullptr},
        {"+7 # why", 7, nullptr},
        {"4294967295", -1, nullptr},
        {"99999999999999999999", -1, nullptr},
        {"0x10", 0, "\"0x10\" is read as 0"},
        {"1,000", 1, "is read as 1"},
        {"SOLID+SHOOTABLE", 0, "is read as 0"},
        {"", 0, "is read as 0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char patch[200];
        snprintf(patch, sizeof patch, SIGNED "Thing 0x0A\nBits = %s\n", cases[i].text);
        expect_read(*state, patch, cases[i].finding);
        assert_int_equal(tables.things[10].flags, cases[i].value);
    }
    expect_read(*state, SIGNED "Thing 012\nMass = 1\n", "octal, so this is number 10");
    assert_int_equal(tables.things[10].mass, 1);
}

static void a_patch_reads_the_same_however_it_was_saved(void **state) {
    static const char *const cases[][2] = {
        {"Patch File for DeHackEd v2.3\r\n\r\nThing 2\r\nMass = 5\r\n", nullptr},
        {SIGNED "\tThing\t2\n  # note\n\tMASS\t=\t5 \t", nullptr},
        {SIGNED "Thing 2\r\r\nMass=5\n \t\n\n", nullptr},
        {"\xEF\xBB\xBF" SIGNED "Thing 2\nMass = 5\n", "line 1: the original refuses"},
        {"patch file for dehacked v3.0 \nThing 2\nMass = 5\n", "line 1: the original refuses"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_read(*state, cases[i][0], cases[i][1]);
        original.things[2].mass = 5;
        assert_memory_equal(&tables, &original, sizeof tables);
    }
}

static void what_the_reference_ignores_is_reported_with_its_line(void **state) {
    static const char *const cases[][2] = {
        {SIGNED "thing 2\nMass = 5\n", "my.deh: line 5: the section \"thing 2\" is ignored"},
        {SIGNED "Thing 0\nMass = 5\n", "none of that number"},
        {SIGNED "Thing 138\nMass = 5\n", "none of that number"},
        {SIGNED "Frame 967\nDuration = 5\n", "none of that number"},
        {SIGNED "Weapon 9\nAmmo type = 1\n", "none of that number"},
        {SIGNED "Ammo -1\nMax ammo = 1\n", "none of that number"},
        {SIGNED "Pointer 5\nCodep Frame = 6\n", "malformed"},
        {SIGNED "Pointer 5 (Frame5)\nCodep Frame = 6\n", "malformed"},
        {SIGNED "Text 4\n", "malformed"},
        {SIGNED "Pointer 0 (Frame 5)\nCodep Frame = 967\n", "line 6: there is no frame 967"},
        {SIGNED "Frame 5\nCodep Frame = 6\n", "no field \"Codep Frame\""},
        {SIGNED "Thing 2\nMa\rss = 5\n", "no field"},
        {SIGNED "Thing 2\nMass 5\n", "it has no ="},
        {SIGNED "Misc 0\nMonsters Infight = 1\n", "202 or 221, not 1"},
        {SIGNED "[PARS]\npar 1 30\npar 2 40\n", "line 5: \"[PARS]\" is ignored"},
        {SIGNED "[CODEPTR]\nFRAME 5 = Punch\nFRAME 7 = Punch\n", "\"[CODEPTR]\" is ignored"},
        {SIGNED "Sprite 3\nOffset = 150000\n", "\"Sprite 3\" is ignored"},
        {SIGNED "[STRINGS]\nC1TEXT = new\n", "*allow-extended-strings*"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_ignored(*state, cases[i][0], cases[i][1]);
    assert_null(texts.texts[TEXT_DOOM2_STORY]);
}

static void only_a_blank_line_ends_a_section(void **state) {
    expect_read(*state, SIGNED "Thing 2\nMass = 5\nThing 3\nMass = 6\n",
                "line 7: \"Thing 3\" begins no section");
    original.things[2].mass = 6;
    assert_memory_equal(&tables, &original, sizeof tables);
}

static void text_sections_rename_and_replace(void **state) {
    expect_read(*state,
                SIGNED "Text 4 4\nTROOSARG\n\nText 4 7\r\nTROOLON\r\nGER\r\n\n"
                       "Text 3 2\nIMPOK\nText 20 1\nA message never seenX\n",
                nullptr);
    assert_string_equal(strings_rename(&texts, "TROO"), "LON\nGER");
    assert_string_equal(strings_rename(&texts, "SARG"), "SARG");
    assert_string_equal(texts.texts[TEXT_CAST_NAME + 3], "OK");
    assert_int_equal(strings_length(&texts, TEXT_CAST_NAME + 3), 2);
    assert_int_equal(strings_length(&texts, TEXT_TNT_STORY), 389);
}

static void text_lengths_are_taken_at_their_word(void **state) {
    expect_read(*state, SIGNED "Text 4 3\nTROOSARG\n", "line 6: \"G\" is left over");
    assert_string_equal(strings_rename(&texts, "TROO"), "SAR");
    expect_read(*state, SIGNED "Text 4 5\nTROOSARG\n\n", "line 5: this Text takes in the end");
    assert_string_equal(strings_rename(&texts, "TROO"), "SARG\n");
    expect_read(*state, SIGNED "Text 2000000000 4\nTROO", "ends inside this Text");
    expect_refusal(*state, apply(*state, SIGNED "Text -1 0\n"), "negative");
    expect_refusal(*state, apply(*state, SIGNED "Text 4 8\nTROOLONGNAME\n"),
                   "line 5: the original has room for only 7 characters");
    expect_read(*state, SIGNED "# *allow-long-strings*\nText 4 8\nTROOLONGNAME\n", nullptr);
}

static void strings_go_by_mnemonic(void **state) {
    expect_read(*state,
                SIGNED "# *allow-extended-strings*\n[STRINGS]\nP2TEXT = One, \\\n   two\\n\\\n\t"
                       "a=\\b\nBGFLAT06 = ROOF\nGOTARMOR = unseen\ne1text = wrong case\n",
                nullptr);
    assert_string_equal(texts.texts[TEXT_PLUTONIA_STORY + 1], "One, two\na=b");
    assert_string_equal(strings_rename(&texts, "SLIME16"), "ROOF");
    assert_null(texts.texts[TEXT_EPISODE_STORY]);
}

static void other_files_are_refused(void **state) {
    bench *self = *state;
    expect_refusal(self, apply(self, ""), "my.deh: line 1: it is not a DeHackEd patch");
    expect_refusal(self, apply(self, "Thing 1\nMass = 1\n"), "not a DeHackEd patch");
    expect_refusal(self, apply(self, "\xFF\xFEP"), "UTF-16");
    expect_refusal(self, apply(self, "PWAD"), "it is a WAD");
    expect_refusal(self, apply(self, "Patch File for DeHackEd v3.0\rThing 1\r"), "CR alone");
    expect_refusal(self, apply_bytes(self, "", MAX_PATCH_SIZE + 1), "limit of 8 MiB");
}

static void findings_do_not_flood(void **state) {
    bench *self = *state;
    draft_lump *patch = draft_add(&self->iwad, "PATCH");
    lump_put(patch, SIGNED, strlen(SIGNED));
    for (int i = 0; i < 1000; i++)
        lump_put(patch, "x\n\n", 3);
    assert_true(apply_bytes(self, patch->data, patch->size));
    assert_int_equal(self->finding_count, 200);
    expect_text(self->findings, "later findings are left out");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BENCH_TEST(every_thing_field_has_its_own_member),
        BENCH_TEST(so_does_every_other_field),
        BENCH_TEST(pointers_copy_original_actions_to_any_frame),
        BENCH_TEST(the_last_frame_spills_into_the_fist),
        BENCH_TEST(numbers_are_read_as_in_the_reference),
        BENCH_TEST(a_patch_reads_the_same_however_it_was_saved),
        BENCH_TEST(what_the_reference_ignores_is_reported_with_its_line),
        BENCH_TEST(only_a_blank_line_ends_a_section),
        BENCH_TEST(text_sections_rename_and_replace),
        BENCH_TEST(text_lengths_are_taken_at_their_word),
        BENCH_TEST(strings_go_by_mnemonic),
        BENCH_TEST(other_files_are_refused),
        BENCH_TEST(findings_do_not_flood),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
