#include "level/level.h"

#include "base/seeded.h"
#include "wad/testing/bench.h"

enum { LINE_WORDS = 7, SIDE_WORDS = 15, SEG_WORDS = 6, NODE_WORDS = 14 };

static level loaded;

static draft *begin_map(bench *self) {
    bench_reset(self);
    sample_graphics(&self->iwad);
    draft_add(&self->iwad, "MAP01");
    sample_map(&self->pwads[0], "MAP01");
    return &self->pwads[0];
}

static bool load_def(bench *self, tp_content_def def) {
    assert_true(bench_load(self, def));
    return level_load(&loaded, self->memory, self->content, "MAP01", self->reporter, &self->error);
}

static bool load(bench *self) {
    return load_def(self, bench_def(self));
}

static void set_word(draft *map, const char *name, size_t word, int32_t value) {
    lump_set_number(draft_find(map, name), 2 * word, 2, value);
}

static const int32_t *cell_list(int32_t column, int32_t row) {
    const blockmap *grid = &loaded.blockmap;
    return &grid->lines[grid->starts[row * grid->width + column]];
}

#define EXPECT_INTS(actual, ...) \
    assert_memory_equal(actual, ((int32_t[]){__VA_ARGS__}), sizeof((int32_t[]){__VA_ARGS__}))

static void a_sound_map_loads_whole_and_unloads_by_tag(void **state) {
    bench *self = *state;
    begin_map(self);
    assert_true(load(self));
    assert_string_equal(self->findings, "");
    assert_memory_equal(&loaded.things[1], (&(map_thing){192, 64, 180, 2035, 7}),
                        sizeof(map_thing));
    EXPECT_INTS(&loaded.sector_looks[1], -8 * UNIT, 128 * UNIT, 161, 1, 2);
    EXPECT_INTS(&loaded.side_looks[6], 6 * UNIT, -6 * UNIT, 0, 0, 1);
    EXPECT_INTS(&loaded.map.lines[6], 128 * UNIT, 0, 128 * UNIT, 128 * UNIT, 0, 128 * UNIT,
                128 * UNIT, 0, 128 * UNIT, 128 * UNIT, 6, 7, 1, 0);
    EXPECT_INTS(&loaded.map.segs[3].line, 6, 7, 0, 1);
    EXPECT_INTS(&loaded.map.segs[4].line, 3, 3, 1, TP_NONE);
    EXPECT_INTS(loaded.map.subsectors, 0, 0, 4, 1, 4, 4);
    EXPECT_INTS(loaded.map.nodes[loaded.map.root].children, ~1, ~0);
    EXPECT_INTS(loaded.sector_lines, 0, 1, 2, 6, 3, 4, 5, 6);
    EXPECT_INTS(&loaded.sectors[1], 9, 5, 4, 4, 1, 0, 0, 2);
    EXPECT_INTS(cell_list(2, 1), 0, 0, 1, 2, 3, 4, 5, 6, TP_NONE);

    zone_free_tags(self->memory, TP_TAG_LEVEL, TP_TAG_LEVEL);
    assert_ptr_equal(zone_reserve(self->memory, 100 << 10, TP_TAG_LEVEL, &self->error),
                     loaded.sector_looks);
}

typedef struct spoiled_word {
    const char *lump;
    size_t word;
    int32_t value;
    const char *message;
} spoiled_word;

static bool load_spoiled(bench *self, spoiled_word spoil) {
    set_word(begin_map(self), spoil.lump, spoil.word, spoil.value);
    return load(self);
}

static void a_bad_index_in_use_is_refused_with_its_record(void **state) {
    static const spoiled_word cases[] = {
        {"LINEDEFS", 2 * LINE_WORDS + 5, -1, "one.wad: MAP01: LINEDEFS record 2: it has no front"},
        {"LINEDEFS", 5, 8, "LINEDEFS record 0: side 8 is out of range (there are 8)"},
        {"LINEDEFS", 6 * LINE_WORDS + 6, -1, "SEGS record 3: line 6 has no back side"},
        {"SIDEDEFS", 8 * SIDE_WORDS - 1, 2, "SIDEDEFS record 7: sector 2 is out of range"},
        {"SSECTORS", 3, 8, "SSECTORS record 1: seg 8 is out of range"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_refusal(*state, load_spoiled(*state, cases[i]), cases[i].message);
}

static void what_the_reference_plays_gets_a_finding(void **state) {
    static const spoiled_word cases[] = {
        {"LINEDEFS", 0, 6, "bad-index: one.wad: MAP01: LINEDEFS record 0: vertex 6 is out of"},
        {"LINEDEFS", 6, 8, "back side 8 is out of range"},
        {"SEGS", 1, 60000, "SEGS record 0: vertex 60000"},
        {"SEGS", SEG_WORDS + 3, 7, "SEGS record 1: line 7 is out of range"},
        {"SEGS", 4, 2, "SEGS record 0: a line has no side 2"},
        {"NODES", 12, 0x8002, "NODES record 0: subsector 2 is out of range"},
        {"NODES", 13, 1, "NODES record 0: node 1 is out of range"},
        {"NODES", 13, 0, "bsp-cycle: one.wad: MAP01: NODES record 0"},
        {"SSECTORS", 2, 5, "its 5 segs run past the last one"},
        {"SIDEDEFS", 10, 'X', "missing-texture: one.wad: MAP01: SIDEDEFS record 0: there is no"},
        {"SECTORS", 2, 'X', "there is no flat \"X\""},
        {"BLOCKMAP", 12, 7, "line 7 is out of range"},
        {"BLOCKMAP", 18, 1, "endless-block-list"},
        {"BLOCKMAP", 4, 19, "endless-block-list"},
        {"BLOCKMAP", 2, -3, "no cells"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(load_spoiled(*state, cases[i]));
        expect_finding(*state, cases[i].message);
    }
}

static void a_missing_back_side_faces_the_null_sector(void **state) {
    assert_true(load_spoiled(*state, (spoiled_word){"LINEDEFS", 2, TP_LINE_TWO_SIDED, nullptr}));
    expect_finding(*state, "missing-back-side");
    assert_int_equal(loaded.map.lines[0].sectors[1], TP_NONE);
    EXPECT_INTS(&loaded.sector_looks[loaded.map.segs[0].back], 0x00199257, 0x007006F4, 0, 0, 0);
    assert_true(load_spoiled(*state, (spoiled_word){"LINEDEFS", 6 * LINE_WORDS + 2, 0, nullptr}));
    assert_int_equal(loaded.map.lines[6].sectors[1], 0);
    assert_int_equal(loaded.map.segs[7].back, TP_NONE);
}

static void unused_records_may_hold_anything(void **state) {
    bench *self = *state;
    draft *map = begin_map(self);
    draft_lump *sides = draft_find(map, "SIDEDEFS");
    uint8_t side[2 * SIDE_WORDS];
    lump_put(sides, memcpy(side, sides->data, sizeof side), sizeof side);
    set_word(map, "SIDEDEFS", 9 * SIDE_WORDS - 1, -1);
    LUMP_PUT(draft_find(map, "SEGS"), 2, -1, -1, -1, -1, -1, -1);
    LUMP_PUT(draft_find(map, "SSECTORS"), 2, -1, -1);
    draft_lump *nodes = draft_find(map, "NODES");
    uint8_t root[2 * NODE_WORDS];
    lump_put(nodes, memcpy(root, nodes->data, sizeof root), sizeof root);
    set_word(map, "NODES", 12, 500);
    assert_true(load(self));
    assert_string_equal(self->findings, "");
    EXPECT_INTS(&loaded.map.segs[8].line, 0, 0, 0, TP_NONE);
    EXPECT_INTS(&loaded.map.subsectors[2], 0, 0, 0);
    EXPECT_INTS(loaded.map.nodes[0].children, ~0, ~0);
}

static void lumps_may_be_short_or_empty(void **state) {
    bench *self = *state;
    draft_find(begin_map(self), "THINGS")->size--;
    assert_true(load(self));
    expect_finding(self, "THINGS record 1: it has 9 of its 10 bytes");
    draft_rewrite(begin_map(self), "NODES");
    assert_true(load(self));
    expect_finding(self, "only the first of 2 subsectors");
    draft_find(&self->pwads[0], "SSECTORS")->size /= 2;
    assert_true(load(self));
    assert_int_equal(self->finding_count, 0);
    assert_int_equal(loaded.map.root, ~0);
    draft_rewrite(&self->pwads[0], "SSECTORS");
    expect_refusal(self, load(self), "nodes have not been built");
    draft_rewrite(begin_map(self), "LINEDEFS");
    expect_refusal(self, load(self), "LINEDEFS: it is empty");
}

static void a_short_reject_is_padded_as_in_the_original(void **state) {
    bench *self = *state;
    draft_rewrite(begin_map(self), "REJECT");
    assert_true(load(self));
    expect_finding(self, "reject-overflow");
    assert_memory_equal(loaded.reject.data, "\x38\0\0\0\0\0\0\0\x32\0\0\0\x11\x4A\x1D", 16);
}

static void lumps_go_by_place_and_not_by_name(void **state) {
    bench *self = *state;
    draft_find(begin_map(self), "SEGS")->name = name_from("OTHER");
    assert_true(load(self));
    expect_finding(self, "OTHER stands in the place of SEGS");

    draft *map = begin_map(self);
    draft_remove(map, draft_find(map, "BLOCKMAP"));
    assert_true(load(self));
    expect_finding(self, "its BLOCKMAP lump is missing");
    draft_remove(map, draft_find(map, "SIDEDEFS"));
    expect_refusal(self, load(self), "out of order: VERTEXES stands in the place of SIDEDEFS");
    expect_refusal(
        self,
        level_load(&loaded, self->memory, self->content, "MAP02", self->reporter, &self->error),
        "there is no map MAP02");

    map = begin_map(self);
    tp_content_def def = bench_def(self);
    lump_set_number(&map->file, map->file.size - 12, 4, 1 << 20);
    expect_refusal(self, load_def(self, def), "BLOCKMAP: it runs past the end of the file");
}

static void other_formats_are_refused_by_name(void **state) {
    bench *self = *state;
    draft_add(begin_map(self), "BEHAVIOR");
    expect_refusal(self, load(self), "one.wad: MAP01: it is a Hexen map");
    draft_add(begin_map(self), "LEAFS");
    expect_refusal(self, load(self), "Doom 64");
    lump_put(draft_find(begin_map(self), "MAP01"), "IWAD", 4);
    expect_refusal(self, load(self), "Doom 64");
    draft_add_names(begin_map(self), "MAP01 TEXTMAP ENDMAP");
    expect_refusal(self, load(self), "UDMF");
    draft_rewrite(begin_map(self), "NODES");
    lump_put(draft_rewrite(&self->pwads[0], "SSECTORS"), "XGL3", 4);
    expect_refusal(self, load(self), "only GL nodes (XGL3)");
}

static void every_node_format_gives_the_same_tree(void **state) {
    bench *self = *state;
    begin_map(self);
    assert_true(load(self));
    tp_seg segs[SAMPLE_SEGS];
    memcpy(segs, loaded.map.segs, sizeof segs);
    tp_node node = loaded.map.nodes[0];
    static const char *const names[] = {"DeePBSP", "XNOD", "ZNOD"};
    for (int format = 0; format < 3; format++) {
        if (format == 0)
            sample_use_deep_nodes(begin_map(self));
        else
            sample_use_extended_nodes(begin_map(self), format == 2);
        assert_true(load(self));
        expect_finding(self, names[format]);
        for (int i = 0; i < SAMPLE_SEGS; i++) {
            tp_seg seg = loaded.map.segs[i];
            assert_in_range(seg.angle - segs[i].angle + 1, 0, 2); /* computed ones are rounded */
            seg.angle = segs[i].angle;
            assert_memory_equal(&seg, &segs[i], sizeof seg);
        }
        assert_memory_equal(loaded.map.nodes, &node, sizeof node);
        EXPECT_INTS(loaded.map.subsectors, 0, 0, 4, 1, 4, 4);
    }
}

static void an_extended_seg_gets_its_offset_from_its_line(void **state) {
    bench *self = *state;
    sample_use_extended_nodes(begin_map(self), false);
    draft_lump *nodes = draft_find(&self->pwads[0], "NODES");
    lump_set_number(nodes, 12, 4, 259 * UNIT);
    lump_set_number(nodes, 16, 4, 124 * UNIT);
    assert_true(load(self));
    assert_int_equal(loaded.map.segs[5].offset, 5 * UNIT);
}

static void damaged_extended_nodes_are_refused(void **state) {
    bench *self = *state;
    for (int compressed = 0; compressed < 2; compressed++) {
        sample_use_extended_nodes(begin_map(self), compressed);
        for (draft_lump *nodes = draft_find(&self->pwads[0], "NODES"); --nodes->size >= 4;)
            expect_refusal(self, load(self), "cut short");
    }
    sample_use_extended_nodes(begin_map(self), false);
    set_word(&self->pwads[0], "NODES", 2, 7);
    expect_refusal(self, load(self), "built for 7 vertices, but the map has 6");
    sample_use_extended_nodes(begin_map(self), true);
    set_word(&self->pwads[0], "NODES", 2, 0);
    expect_refusal(self, load(self), "its zlib stream is damaged");
}

/* Each added node has the one before as its right child, and with `both` as its left too. */
static bool load_chain_of_nodes(bench *self, int32_t count, bool both) {
    draft_lump *nodes = draft_find(begin_map(self), "NODES");
    for (int32_t i = 0; i < count; i++)
        LUMP_PUT(nodes, 2, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, i, both ? i : 0x8000);
    return load(self);
}

static void a_bad_branch_leads_to_the_first_of_its_kind(void **state) {
    bench *self = *state;
    assert_true(load_chain_of_nodes(self, 2, false));
    set_word(&self->pwads[0], "NODES", NODE_WORDS + 12, 3);
    set_word(&self->pwads[0], "NODES", NODE_WORDS + 13, 2);
    assert_true(load(self));
    EXPECT_INTS(loaded.map.nodes[1].children, 0, ~0);
}

static void size_limits_hold(void **state) {
    bench *self = *state;
    assert_true(load_chain_of_nodes(self, 1000, false));
    expect_refusal(self, load_chain_of_nodes(self, TP_MAX_TREE_DEPTH, false), "2048 levels");
    assert_true(load_chain_of_nodes(self, 3, true));
    expect_refusal(self, load_chain_of_nodes(self, 60, true), "over and over");
    lump_resize(draft_find(begin_map(self), "SECTORS"), (size_t)26 << 16);
    expect_refusal(self, load(self), "SECTORS: its 65536 records pass the limit of 65535");
}

static void a_small_lump_cannot_ask_for_unbounded_work(void **state) {
    bench *self = *state;
    draft_lump *nodes = draft_find(begin_map(self), "NODES");
    lump_resize(nodes, 65 << 20);
    sample_compress_nodes(nodes);
    expect_refusal(self, load(self), "inflates past the limit of 64 MiB");

    draft *map = begin_map(self);
    draft_rewrite(map, "BLOCKMAP");
    LUMP_PUT(draft_find(map, "VERTEXES"), 2, INT16_MIN, INT16_MIN, INT16_MAX, INT16_MAX - 200);
    for (int i = 0; i < 20000; i++)
        LUMP_PUT(draft_find(map, "LINEDEFS"), 2, SAMPLE_VERTICES, SAMPLE_VERTICES + 1, 1, 0, 0, 0,
                 -1);
    expect_refusal(self, load(self), "would pass the limit of 16777216 entries");
}

static void indices_are_unsigned(void **state) {
    bench *self = *state;
    enum { FAR = 40000 };
    draft *map = begin_map(self);
    lump_resize(draft_find(map, "VERTEXES"), 4 * (size_t)FAR);
    LUMP_PUT(draft_find(map, "VERTEXES"), 2, 11, 12);
    set_word(map, "LINEDEFS", 0, FAR);
    lump_resize(draft_find(map, "BLOCKMAP"), 2 * (size_t)FAR);
    LUMP_PUT(draft_find(map, "BLOCKMAP"), 2, 0, 5, -1);
    set_word(map, "BLOCKMAP", 4, FAR);
    assert_true(load(self));
    expect_finding(self, "large-blockmap");
    assert_int_equal(loaded.map.lines[0].start.x, 11 * UNIT);
    EXPECT_INTS(cell_list(0, 0), 0, 5, TP_NONE);
}

static void an_unusable_blockmap_is_built_afresh(void **state) {
    bench *self = *state;
    static const size_t sizes[] = {0, 6, 18, 0x20002};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        lump_resize(draft_find(begin_map(self), "BLOCKMAP"), sizes[i]);
        assert_true(load(self));
        expect_finding(self, "blockmap-built");
        EXPECT_INTS(&loaded.blockmap, -8 * UNIT, -8 * UNIT, 3, 2);
        EXPECT_INTS(cell_list(0, 0), 0, 0, 1, TP_NONE);
        EXPECT_INTS(cell_list(1, 1), 0, 2, 3, 6, TP_NONE);
    }
}

static bool lists_line(const int32_t *list, int32_t line) {
    for (list++; *list != TP_NONE; list++)
        if (*list == line)
            return true;
    return false;
}

static void a_built_blockmap_lists_each_line_wherever_it_passes(void **state) {
    bench *self = *state;
    uint64_t seed = 1;
    for (int round = 0; round < 20; round++) {
        draft *map = begin_map(self);
        draft_rewrite(map, "BLOCKMAP");
        int32_t reach = round == 0 ? INT16_MAX : 1000;
        for (size_t word = 0; word < 2 * (size_t)SAMPLE_VERTICES; word++)
            set_word(map, "VERTEXES", word, seeded_between(&seed, -reach, reach));
        assert_true(load(self));
        for (int32_t i = 0; i < SAMPLE_LINES; i++) {
            tp_point start = loaded.map.lines[i].start, end = loaded.map.lines[i].end;
            for (int64_t step = 0; step <= 1024; step++) {
                int64_t x = (start.x * (1024 - step) + end.x * step) / 1024 - loaded.blockmap.x;
                int64_t y = (start.y * (1024 - step) + end.y * step) / 1024 - loaded.blockmap.y;
                assert_true(lists_line(cell_list(x >> BLOCK_SHIFT, y >> BLOCK_SHIFT), i));
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BENCH_TEST(a_sound_map_loads_whole_and_unloads_by_tag),
        BENCH_TEST(a_bad_index_in_use_is_refused_with_its_record),
        BENCH_TEST(what_the_reference_plays_gets_a_finding),
        BENCH_TEST(a_missing_back_side_faces_the_null_sector),
        BENCH_TEST(unused_records_may_hold_anything),
        BENCH_TEST(lumps_may_be_short_or_empty),
        BENCH_TEST(a_short_reject_is_padded_as_in_the_original),
        BENCH_TEST(lumps_go_by_place_and_not_by_name),
        BENCH_TEST(other_formats_are_refused_by_name),
        BENCH_TEST(every_node_format_gives_the_same_tree),
        BENCH_TEST(an_extended_seg_gets_its_offset_from_its_line),
        BENCH_TEST(damaged_extended_nodes_are_refused),
        BENCH_TEST(a_bad_branch_leads_to_the_first_of_its_kind),
        BENCH_TEST(size_limits_hold),
        BENCH_TEST(a_small_lump_cannot_ask_for_unbounded_work),
        BENCH_TEST(indices_are_unsigned),
        BENCH_TEST(an_unusable_blockmap_is_built_afresh),
        BENCH_TEST(a_built_blockmap_lists_each_line_wherever_it_passes),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
