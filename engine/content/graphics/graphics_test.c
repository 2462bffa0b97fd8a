#include "base/seeded.h"
#include "content/content.h"
#include "content/graphics/images.h"
#include "wad/testing/bench.h"

enum { IMP = 0 }; /* the sprite TROO */

/* Each column is one post at `top`, whose texels count up from first + 10 * x. */
static void add_patch(bench *self, const char *name, int32_t width, int32_t top, int32_t length,
                      int32_t first) {
    draft_lump *out = draft_add(&self->iwad, name);
    LUMP_PUT(out, 2, width, top + length, 3, -4);
    for (int32_t x = 0; x < width; x++)
        LUMP_PUT(out, 4, 8 + 4 * width + x * (length + 5));
    for (int32_t x = 0; x < width; x++) {
        LUMP_PUT(out, 1, top, length, 0xAA);
        for (int32_t y = 0; y < length; y++)
            LUMP_PUT(out, 1, first + 10 * x + y);
        LUMP_PUT(out, 1, 0xBB, 0xFF);
    }
}

typedef struct wall {
    const char *name;
    int32_t width, height, count;
    int32_t patches[3][3]; /* x, y, number: 0 is ONE and 1 is TWO */
} wall;

static void write_walls(bench *self, const char *list, const wall *walls, int32_t count) {
    draft_lump *out = draft_rewrite(&self->iwad, list);
    LUMP_PUT(out, 4, count);
    for (int32_t i = 0, at = 4 + 4 * count; i < count; at += 22 + 10 * walls[i++].count)
        LUMP_PUT(out, 4, at);
    for (const wall *next = walls; next < walls + count; next++) {
        lump_put_name(out, next->name);
        LUMP_PUT(out, 2, 0, 0, next->width, next->height, 0, 0, next->count);
        for (int32_t i = 0; i < next->count; i++)
            LUMP_PUT(out, 2, next->patches[i][0], next->patches[i][1], next->patches[i][2], 0, 0);
    }
}

static int set_up(void **state) {
    bench_set_up(state);
    bench *self = *state;
    draft_add(&self->iwad, "MAP01");
    sample_graphics(&self->iwad);
    draft_lump *names = draft_rewrite(&self->iwad, "PNAMES");
    LUMP_PUT(names, 4, 2);
    lump_put(names, "one\0junkTWO\0\0\0\0", 16);
    return 0;
}

static const graphics *load(bench *self) {
    assert_true(bench_load(self, bench_def(self)));
    return &self->content->graphics;
}

static image_target target(bench *self) {
    return (image_target){self->memory, nullptr, self->reporter, &self->error};
}

static const tp_image *build_wall(bench *self, wall only) {
    write_walls(self, "TEXTURE1", &only, 1);
    return graphics_build_texture(load(self), 0, target(self));
}

static const tp_image *build_picture(bench *self, const char *name, bool tall) {
    tp_content_def def = bench_def(self);
    def.tall_patches = tall;
    assert_true(bench_load(self, def));
    return graphics_build_picture(&self->content->graphics, wad_find(&self->content->wad, name),
                                  target(self));
}

#define ASSERT_COLUMN(image, x, ...)                                                       \
    assert_memory_equal((image)->texels + (image)->columns[x], ((uint8_t[]){__VA_ARGS__}), \
                        sizeof((uint8_t[]){__VA_ARGS__}))

static void assert_post(const tp_image *image, int32_t x, int32_t index, int32_t top,
                        int32_t length, int32_t first_texel) {
    assert_true(image->first_posts[x] + index < image->first_posts[x + 1]);
    tp_post post = image->posts[image->first_posts[x] + index];
    assert_int_equal(post.top, top);
    assert_int_equal(post.length, length);
    assert_int_equal(image->texels[post.offset], first_texel);
}

static void a_lone_patch_ignores_its_height_and_shows_its_neighbours(void **state) {
    add_patch(*state, "ONE", 2, 1, 2, 50);
    const tp_image *image = build_wall(*state, (wall){"WALL", 2, 8, 1, {{0, 5, 0}}});
    ASSERT_COLUMN(image, 0, 50, 51, 0xBB, 0xFF, 1, 2, 0xAA, 60);
    ASSERT_COLUMN(image, 1, 60, 61, 0xBB, 0xFF, 0, 0);
    assert_post(image, 1, 0, 1, 2, 60);
    assert_false(image->overlapping);
}

static void shared_columns_are_composed_end_to_end(void **state) {
    add_patch(*state, "ONE", 3, 0, 3, 50);
    add_patch(*state, "TWO", 2, 0, 2, 100);
    const tp_image *image = build_wall(*state, (wall){"WALL", 3, 4, 2, {{0, -2, 0}, {1, 2, 1}}});
    ASSERT_COLUMN(image, 0, 50, 51, 52, 0xBB);
    ASSERT_COLUMN(image, 1, 60, 0, 100, 101, 70, 0, 110, 111, 0);
    assert_post(image, 2, 0, 0, 1, 70);
    assert_post(image, 2, 1, 2, 2, 110);
    assert_true(image->overlapping);
}

static void composing_stops_at_a_bare_column(void **state) {
    add_patch(*state, "ONE", 1, 0, 3, 50);
    add_patch(*state, "TWO", 1, 0, 1, 100);
    const tp_image *image = build_wall(*state, (wall){"WALL", 2, 3, 2, {{1, 0, 0}, {1, 1, 1}}});
    ASSERT_COLUMN(image, 0, 0, 0, 0);
    ASSERT_COLUMN(image, 1, 100, 0xBB, 0xFF);
    assert_false(image->overlapping);
    expect_finding(*state, "no patch covers column 0 of texture WALL");
}

static void missing_patches_are_left_out(void **state) {
    add_patch(*state, "ONE", 1, 0, 1, 50);
    const tp_image *image =
        build_wall(*state, (wall){"WALL", 1, 1, 3, {{0, 0, 0}, {0, 0, 1}, {0, 0, 2}}});
    ASSERT_COLUMN(image, 0, 50);
    assert_true(image->unreadable);
    expect_text(((bench *)*state)->findings, "patch TWO, which no WAD has");
    expect_text(((bench *)*state)->findings, "patch 2, which is past the end of PNAMES");
}

static void a_picture_keeps_the_bytes_around_its_posts(void **state) {
    add_patch(*state, "PIC", 2, 4, 2, 50);
    const tp_image *image = build_picture(*state, "PIC", false);
    assert_int_equal(image->left, 3);
    assert_int_equal(image->top, -4);
    assert_post(image, 1, 0, 4, 2, 60);
    assert_memory_equal(image->texels + image->posts[1].offset - 1, "\xAA\x3C\x3D\xBB\xFF\0", 6);
}

static void tall_patches_are_an_option(void **state) {
    bench *self = *state;
    draft_lump *tall = draft_add(&self->iwad, "TALL");
    LUMP_PUT(tall, 2, 1, 300, 0, 0, 12, 0);
    LUMP_PUT(tall, 1, 254, 0, 0, 0, 20, 1, 0, 77, 0, 255);
    assert_post(build_picture(self, "TALL", false), 0, 0, 20, 1, 77);
    assert_post(build_picture(self, "TALL", true), 0, 0, 274, 1, 77);
}

static void damaged_pictures_are_drawn_as_far_as_they_go(void **state) {
    bench *self = *state;
    add_patch(self, "CUT", 2, 0, 4, 50);
    draft_find(&self->iwad, "CUT")->size -= 3;
    lump_put(draft_add(&self->iwad, "PHOTO"), "\x89PNG\r\n\x1A\n", 8);
    const tp_image *image = build_picture(self, "CUT", false);
    assert_post(image, 0, 0, 0, 4, 50);
    assert_int_equal(image->first_posts[2], 1);
    expect_finding(self, "base.wad: CUT has a column that runs outside the lump");
    assert_true(build_picture(self, "PHOTO", false)->unreadable);
    expect_finding(self, "base.wad: PHOTO is a PNG");
}

static void textures_count_on_and_the_first_name_wins(void **state) {
    write_walls(*state, "TEXTURE1", (wall[]){{"A", 8, 8, 0, {{0}}}, {"b", 72, 8, 0, {{}}}}, 2);
    write_walls(*state, "TEXTURE2", (wall[]){{"B", 8, 8, 0, {{0}}}, {"C", 8, 8, 0, {{}}}}, 2);
    const graphics *loaded = load(*state);
    assert_int_equal(graphics_find_texture(loaded, name_from("B")), 1);
    assert_int_equal(graphics_find_texture(loaded, name_from("C")), 3);
    assert_int_equal(graphics_find_texture(loaded, name_from("-X")), 0);
    assert_int_equal(graphics_find_texture(loaded, name_from("D")), TP_NONE);
    assert_int_equal(loaded->assets.textures[1].column_mask, 63);
}

static void flats_count_from_their_marker_and_animate(void **state) {
    bench *self = *state;
    draft_add_names(&self->iwad, "F_START F1_START LAVA1 MORE LAVA4 NUKAGE1 F_END MORE");
    const graphics *loaded = load(self);
    assert_int_equal(graphics_find_flat(loaded, name_from("MORE")), 2);
    assert_int_equal(tp_animated(loaded->assets.flats[2], 2, 8), 1);
    assert_int_equal(loaded->assets.flats[4].count, 0);
    expect_finding(self, "NUKAGE1 is not followed by NUKAGE3");
    assert_non_null(graphics_build_flat(loaded, 1, target(self)));
    expect_finding(self, "flat LAVA1 has 0 of its 4096 bytes");
}

static void sprite_names_give_frames_and_rotations(void **state) {
    bench *self = *state;
    draft_add_names(&self->iwad, "S_START TROOA0 TROOB2B8 TROOB9 S_END");
    const graphics *loaded = load(self);
    tp_sprite_info imp = loaded->assets.sprites[IMP];
    assert_int_equal(imp.frame_count, 2);
    assert_int_equal(imp.frames[0].pictures[5], wad_find(&loaded->lumps, "TROOA0"));
    assert_int_equal(imp.frames[1].pictures[7], wad_find(&loaded->lumps, "TROOB2B8"));
    assert_true(imp.frames[1].flipped[7] && !imp.frames[1].flipped[1]);
    assert_int_equal(imp.frames[1].pictures[0], TP_NONE);
    expect_text(self->findings, "sprite TROO has no picture for frame B, rotation 1");
    expect_text(self->findings, "TROOB9 gives no valid frame");
}

static void broken_tables_are_refused_by_name(void **state) {
    bench *self = *state;
    LUMP_PUT(draft_rewrite(&self->iwad, "TEXTURE1"), 4, 2, 400);
    expect_refusal(self, bench_load(self, bench_def(self)),
                   "TEXTURE1 claims 2 textures in 8 bytes");
    LUMP_PUT(draft_find(&self->iwad, "TEXTURE1"), 4, 400);
    expect_refusal(self, bench_load(self, bench_def(self)), "texture 0 starts outside the lump");
    draft_find(&self->iwad, "COLORMAP")->size = 10;
    expect_refusal(self, bench_load(self, bench_def(self)), "COLORMAP has 10 bytes");
    draft_remove(&self->iwad, draft_find(&self->iwad, "COLORMAP"));
    expect_refusal(self, bench_load(self, bench_def(self)), "no WAD has the lump COLORMAP");
}

/* The texels come last in an image's block, so the zone's count bounds them. */
static void note_used(void *user, const tp_zone_usage *usage) {
    if (strcmp(usage->name, "test") == 0)
        *(size_t *)user = usage->used.now;
}

static void assert_reads_stay_inside(const tp_image *image, size_t block_size) {
    size_t room = block_size - (size_t)(image->texels - (const uint8_t *)image);
    for (int32_t x = 0; image->columns && x < image->width; x++)
        assert_in_range(image->columns[x] + TP_IMAGE_SLACK, TP_IMAGE_SLACK, room);
    for (uint32_t i = 0; i < image->first_posts[image->width]; i++)
        assert_in_range(image->posts[i].offset + image->posts[i].length + TP_IMAGE_SLACK,
                        TP_IMAGE_SLACK + 2, room);
}

static void scrambled_patches_never_lead_outside_the_image(void **state) {
    bench *self = *state;
    add_patch(self, "ONE", 4, 0, 5, 0);
    add_patch(self, "TWO", 3, 2, 3, 0);
    build_wall(self, (wall){"WALL", 8, 6, 3, {{-1, 0, 0}, {2, -1, 1}, {5, 1, 1}}});
    const graphics *loaded = &self->content->graphics;
    int32_t one = wad_find(&loaded->lumps, "ONE");
    uint8_t clean[256], *bytes = (uint8_t *)loaded->lumps.lumps[one].bytes.data;
    size_t size = loaded->lumps.lumps[one].bytes.size + loaded->lumps.lumps[one + 1].bytes.size;
    memcpy(clean, bytes, size);
    uint64_t seed = 1;
    for (int32_t round = 0; round < 4000; round++) {
        zone_free_tags(self->memory, TP_TAG_PINNED, TP_TAG_PINNED);
        memcpy(bytes, clean, size);
        for (int32_t i = 0; i < 3; i++)
            bytes[seeded_next(&seed) % size] = (uint8_t)seeded_next(&seed);
        const tp_image *image = round % 2 ? graphics_build_texture(loaded, 0, target(self))
                                          : graphics_build_picture(loaded, one, target(self));
        size_t used = 0;
        tp_hunk_list(self->hunk, note_used, &used);
        assert_reads_stay_inside(image, used);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, bench_tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_lone_patch_ignores_its_height_and_shows_its_neighbours),
        TEST(shared_columns_are_composed_end_to_end),
        TEST(composing_stops_at_a_bare_column),
        TEST(missing_patches_are_left_out),
        TEST(a_picture_keeps_the_bytes_around_its_posts),
        TEST(tall_patches_are_an_option),
        TEST(damaged_pictures_are_drawn_as_far_as_they_go),
        TEST(textures_count_on_and_the_first_name_wins),
        TEST(flats_count_from_their_marker_and_animate),
        TEST(sprite_names_give_frames_and_rotations),
        TEST(broken_tables_are_refused_by_name),
        TEST(scrambled_patches_never_lead_outside_the_image),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
