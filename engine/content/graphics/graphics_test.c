#include "base/fixed.h"
#include "base/seeded.h"
#include "base/unit_test.h"
#include "content/graphics/images.h"

#include <stdio.h>

enum { LUMP_ROOM = 40, IMP = 0 /* the sprite TROO */ };

typedef struct fixture {
    tp_hunk *hunk;
    zone *memory;
    lump lumps[LUMP_ROOM];
    int32_t count;
    uint8_t bytes[1 << 17];
    size_t used;
    bool tall;
    graphics loaded;
    char findings[4096];
    tp_error error;
    void *owner;
} fixture;

static int set_up(void **state) {
    fixture *self = *state = test_calloc(1, sizeof *self);
    self->hunk = tp_hunk_create(&(tp_hunk_def){0}, &self->error);
    self->memory = zone_create(self->hunk, "test", 0, &self->error);
    return 0;
}

static int tear_down(void **state) {
    fixture *self = *state;
    assert_true(zone_check(self->memory, &self->error));
    zone_destroy(self->memory);
    tp_hunk_destroy(self->hunk);
    test_free(self);
    return 0;
}

static int32_t start_lump(fixture *self, const char *name) {
    self->lumps[self->count] =
        (lump){.name = name_from(name), .bytes.data = self->bytes + self->used, .file = "test.wad"};
    return self->count++;
}

static void put(fixture *self, const void *bytes, size_t size) {
    memcpy(self->bytes + self->used, bytes, size);
    self->used += size;
    self->lumps[self->count - 1].bytes.size += size;
}

static void put_numbers(fixture *self, size_t size, const int32_t *numbers, size_t count) {
    for (size_t i = 0; i < count * size; i++)
        put(self, &(uint8_t){(uint8_t)(numbers[i / size] >> 8 * (i % size))}, 1);
}

#define PUT(self, size, ...) \
    put_numbers(self, size, (int32_t[]){__VA_ARGS__}, COUNT_OF(((int32_t[]){__VA_ARGS__})))

static void add_empty(fixture *self, const char *const *names) {
    for (; *names; names++)
        start_lump(self, *names);
}

#define ADD_EMPTY(self, ...) add_empty(self, (const char *[]){__VA_ARGS__, NULL})

/* Each column is one post at `top`, whose texels count up from first + 10 * x. */
static int32_t add_patch(fixture *self, const char *name, int32_t width, int32_t top,
                         int32_t length, int32_t first) {
    int32_t number = start_lump(self, name);
    PUT(self, 2, width, top + length, 3, -4);
    for (int32_t x = 0; x < width; x++)
        PUT(self, 4, 8 + 4 * width + x * (length + 5));
    for (int32_t x = 0; x < width; x++) {
        PUT(self, 1, top, length, 0xAA);
        for (int32_t y = 0; y < length; y++)
            PUT(self, 1, first + 10 * x + y);
        PUT(self, 1, 0xBB, 0xFF);
    }
    return number;
}

typedef struct wall {
    const char *name;
    int32_t width, height, count;
    int32_t patches[3][3]; /* x, y, number: 0 is ONE and 1 is TWO */
} wall;

static void add_walls(fixture *self, const char *list, const wall *walls, int32_t count) {
    start_lump(self, list);
    PUT(self, 4, count);
    for (int32_t i = 0, at = 4 + 4 * count; i < count; at += 22 + 10 * walls[i++].count)
        PUT(self, 4, at);
    for (const wall *next = walls; next < walls + count; next++) {
        put(self, name_from(next->name).text, NAME_LENGTH);
        PUT(self, 2, 0, 0, next->width, next->height, 0, 0, next->count);
        for (int32_t i = 0; i < next->count; i++)
            PUT(self, 2, next->patches[i][0], next->patches[i][1], next->patches[i][2], 0, 0);
    }
}

static void add_tables(fixture *self) {
    static const uint8_t zeros[TP_PALETTE_COUNT * 768];
    start_lump(self, "PLAYPAL");
    put(self, zeros, sizeof zeros);
    start_lump(self, "COLORMAP");
    put(self, zeros, TP_COLORMAP_COUNT * 256);
    start_lump(self, "PNAMES");
    PUT(self, 4, 2);
    put(self, "one\0junkTWO\0\0\0\0", 16);
}

static void note(void *user, const tp_finding *finding) {
    fixture *self = user;
    size_t used = strlen(self->findings);
    snprintf(self->findings + used, sizeof self->findings - used, "%s\n", finding->message);
}

static bool load(fixture *self) {
    wad lumps = {.lumps = self->lumps, .count = self->count};
    assert_true(name_index_create(&lumps.index, self->memory, LUMP_ROOM, &self->error));
    for (int32_t i = 0; i < self->count; i++)
        name_index_set(&lumps.index, self->lumps[i].name, i);
    tp_content_def def = {.tall_patches = self->tall, .reporter = {note, self}};
    return graphics_load(&self->loaded, self->memory, &lumps, &(strings){0}, TP_EDITION_SHAREWARE,
                         &def, &self->error);
}

/* Frees the image before. */
static image_target target(fixture *self) {
    if (self->owner)
        zone_free(self->memory, self->owner);
    return (image_target){self->memory, &self->owner, {note, self}, &self->error};
}

static const tp_image *build_wall(fixture *self, wall only) {
    add_tables(self);
    add_walls(self, "TEXTURE1", &only, 1);
    assert_true(load(self));
    return graphics_build_texture(&self->loaded, 0, target(self));
}

static const tp_image *build_picture(fixture *self, int32_t number) {
    build_wall(self, (wall){"WALL", 1, 1, 0, {{0}}});
    return graphics_build_picture(&self->loaded, number, target(self));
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

static void assert_found(const fixture *self, const char *words) {
    if (!strstr(self->findings, words))
        fail_msg("\"%s\" is not among the findings:\n%s", words, self->findings);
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
    assert_found(*state, "no patch covers column 0 of texture WALL");
}

static void missing_patches_are_left_out(void **state) {
    add_patch(*state, "ONE", 1, 0, 1, 50);
    const tp_image *image =
        build_wall(*state, (wall){"WALL", 1, 1, 3, {{0, 0, 0}, {0, 0, 1}, {0, 0, 2}}});
    ASSERT_COLUMN(image, 0, 50);
    assert_true(image->unreadable);
    assert_found(*state, "patch TWO, which no WAD has");
    assert_found(*state, "patch 2, which is past the end of PNAMES");
}

static void a_picture_keeps_the_bytes_around_its_posts(void **state) {
    const tp_image *image = build_picture(*state, add_patch(*state, "PIC", 2, 4, 2, 50));
    assert_int_equal(image->left, 3);
    assert_int_equal(image->top, -4);
    assert_post(image, 1, 0, 4, 2, 60);
    assert_memory_equal(image->texels + image->posts[1].offset - 1, "\xAA\x3C\x3D\xBB\xFF\0", 6);
}

static void tall_patches_are_an_option(void **state) {
    fixture *self = *state;
    int32_t number = start_lump(self, "TALL");
    PUT(self, 2, 1, 300, 0, 0, 12, 0);
    PUT(self, 1, 254, 0, 0, 0, 20, 1, 0, 77, 0, 255);
    assert_post(build_picture(self, number), 0, 0, 20, 1, 77);
    self->tall = true;
    assert_post(build_picture(self, number), 0, 0, 274, 1, 77);
}

static void damaged_pictures_are_drawn_as_far_as_they_go(void **state) {
    fixture *self = *state;
    int32_t cut = add_patch(self, "CUT", 2, 0, 4, 50), png = start_lump(self, "PHOTO");
    self->lumps[cut].bytes.size -= 3;
    put(self, "\x89PNG\r\n\x1A\n", 8);
    const tp_image *image = build_picture(self, cut);
    assert_post(image, 0, 0, 0, 4, 50);
    assert_int_equal(image->first_posts[2], 1);
    assert_found(self, "test.wad: CUT has a column that runs outside the lump");
    assert_true(build_picture(self, png)->unreadable);
    assert_found(self, "test.wad: PHOTO is a PNG");
}

static void textures_count_on_and_the_first_name_wins(void **state) {
    fixture *self = *state;
    add_tables(self);
    add_walls(self, "TEXTURE1", (wall[]){{"A", 8, 8, 0, {{0}}}, {"b", 72, 8, 0, {{0}}}}, 2);
    add_walls(self, "TEXTURE2", (wall[]){{"B", 8, 8, 0, {{0}}}, {"C", 8, 8, 0, {{0}}}}, 2);
    assert_true(load(self));
    assert_int_equal(graphics_find_texture(&self->loaded, name_from("B")), 1);
    assert_int_equal(graphics_find_texture(&self->loaded, name_from("C")), 3);
    assert_int_equal(graphics_find_texture(&self->loaded, name_from("-X")), 0);
    assert_int_equal(graphics_find_texture(&self->loaded, name_from("D")), TP_NONE);
    assert_int_equal(self->loaded.assets.textures[1].column_mask, 63);
}

static void flats_count_from_their_marker_and_animate(void **state) {
    fixture *self = *state;
    ADD_EMPTY(self, "F_START", "F1_START", "LAVA1", "MORE", "LAVA4", "NUKAGE1", "F_END", "MORE");
    build_wall(self, (wall){"WALL", 1, 1, 0, {{0}}});
    assert_int_equal(graphics_find_flat(&self->loaded, name_from("MORE")), 2);
    assert_int_equal(tp_animated(self->loaded.assets.flats[2], 2, 8), 1);
    assert_int_equal(self->loaded.assets.flats[4].count, 0);
    assert_found(self, "NUKAGE1 is not followed by NUKAGE3");
}

static void sprite_names_give_frames_and_rotations(void **state) {
    fixture *self = *state;
    ADD_EMPTY(self, "S_START", "TROOA0", "TROOB2B8", "TROOB9", "S_END");
    build_wall(self, (wall){"WALL", 1, 1, 0, {{0}}});
    tp_sprite_info imp = self->loaded.assets.sprites[IMP];
    assert_int_equal(imp.frame_count, 2);
    assert_int_equal(imp.frames[0].pictures[5], 1);
    assert_int_equal(imp.frames[1].pictures[7], 2);
    assert_true(imp.frames[1].flipped[7] && !imp.frames[1].flipped[1]);
    assert_int_equal(imp.frames[1].pictures[0], TP_NONE);
    assert_found(self, "sprite TROO has no picture for frame B, rotation 1");
    assert_found(self, "TROOB9 gives no valid frame");
}

static void broken_tables_are_refused_by_name(void **state) {
    fixture *self = *state;
    assert_false(load(self));
    assert_string_equal(self->error.message, "no WAD has the lump PLAYPAL");
    add_tables(self);
    start_lump(self, "TEXTURE1");
    PUT(self, 4, 2, 400);
    assert_false(load(self));
    assert_non_null(strstr(self->error.message, "test.wad: TEXTURE1 claims 2 textures in 8 bytes"));
    PUT(self, 4, 400);
    assert_false(load(self));
    assert_string_equal(self->error.message,
                        "test.wad: TEXTURE1: texture 0 starts outside the lump");
}

/* The texels come last in an image's block, so the zone's count bounds them. */
static void note_used(void *user, const tp_zone_usage *usage) {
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
    fixture *self = *state;
    add_patch(self, "ONE", 4, 0, 5, 0);
    add_patch(self, "TWO", 3, 2, 3, 0);
    size_t size = self->used;
    uint8_t clean[256];
    memcpy(clean, self->bytes, size);
    build_wall(self, (wall){"WALL", 8, 6, 3, {{-1, 0, 0}, {2, -1, 1}, {5, 1, 1}}});
    uint64_t seed = 1;
    for (int32_t round = 0; round < 4000; round++) {
        image_target into = target(self);
        memcpy(self->bytes, clean, size);
        for (int32_t i = 0; i < 3; i++)
            self->bytes[seeded_next(&seed) % size] = (uint8_t)seeded_next(&seed);
        size_t before, after;
        tp_hunk_list(self->hunk, note_used, &before);
        const tp_image *image = round % 2 ? graphics_build_texture(&self->loaded, 0, into)
                                          : graphics_build_picture(&self->loaded, 0, into);
        tp_hunk_list(self->hunk, note_used, &after);
        assert_reads_stay_inside(image, after - before);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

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
    return cmocka_run_group_tests(tests, NULL, NULL);
}
