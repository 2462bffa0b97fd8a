/* Seeded views of the test game's first map, as it is and with its looks scrambled. */
#include "base/partition.h"
#include "base/seeded.h"
#include "base/unit_test.h"
#include "level/level.h"
#include "refresh/host.h"
#include "render/polygons/polygons.h"
#include "wad/testing/whole_file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 333, HEIGHT = 200, SPRITES_PER_SECTOR = 3 };

typedef struct fixture {
    uint64_t seed;
    tp_hunk *hunk;
    tp_content *content;
    tp_host host;
    level level;
    polygons *polygons;
    tp_scene scene;
    int32_t masked_count;
    uint8_t layers[HEIGHT][WIDTH]; /* of solid polygons */
    tp_bytes wad;
} fixture;

static int set_up(void **state) {
    fixture *self = *state = test_calloc(1, sizeof *self);
    self->wad = read_whole_file(DEMOS_DIR "/testgame.wad");
    tp_file iwad = {"testgame.wad", self->wad};
    tp_error error;
    self->hunk = tp_hunk_create(&(tp_hunk_def){}, &error);
    self->content = tp_content_load(&(tp_content_def){.hunk = self->hunk, .iwad = iwad}, &error);
    assert_non_null(self->content);
    zone *memory = zone_create(self->hunk, "test", 0, &error);
    host_init(&self->host, memory, (tp_reporter){});
    assert_true(host_set_graphics(&self->host, &self->content->graphics, &error));
    assert_true(level_load(&self->level, memory, self->content, "MAP01", (tp_reporter){}, &error));
    self->polygons = polygons_create(&host_imports, &self->host, WIDTH, HEIGHT);
    polygons_set_level(self->polygons, &self->content->graphics.assets, &self->level.map);
    return 0;
}

static int tear_down(void **state) {
    fixture *self = *state;
    zone_destroy(self->host.memory);
    tp_content_destroy(self->content);
    tp_hunk_destroy(self->hunk);
    free((void *)self->wad.data);
    test_free(self);
    return 0;
}

static void record(void *user, const surface *what, strip where) {
    fixture *self = user;
    bool solid = is_solid(what->source);
    assert_false(solid && self->masked_count > 0);
    self->masked_count += !solid;
    assert_in_range(what->first_row, 0, what->last_row);
    assert_in_range(what->last_row, 0, TP_COLORMAP_COUNT - 1);
    int32_t x = 0;
    for (const trapezoid *part = where.parts; part < where.parts + where.count; part++) {
        assert_true(x <= part->left && part->left < part->right && part->right <= WIDTH);
        for (x = part->left; x < part->right; x++) {
            double top = ceil(edge_at(part->top, x) - 0.5);
            double bottom = ceil(edge_at(part->bottom, x) - 0.5);
            assert_true(top >= bottom || (top >= 0 && bottom <= HEIGHT));
            for (int32_t y = (int32_t)fmin(top, HEIGHT); solid && y < bottom; y++)
                self->layers[y][x]++;
        }
    }
}

/* Returns how many pixels no solid polygon covers. None may be covered twice. */
static int32_t look(fixture *self) {
    memset(self->layers, 0, sizeof self->layers);
    self->masked_count = 0;
    polygons_draw(self->polygons, &self->scene, TP_SCREEN_HEIGHT, 1, record, self);
    tp_error error;
    assert_true(host_finish(&self->host, &error));
    int32_t bare = 0, doubled = 0;
    for (int32_t y = 0; y < HEIGHT; y++)
        for (int32_t x = 0; x < WIDTH; x++) {
            bare += self->layers[y][x] == 0;
            doubled += self->layers[y][x] > 1;
        }
    assert_int_equal(doubled, 0);
    return bare;
}

/* Mostly near the usual, and now and then anything. */
static int32_t odd_number(uint64_t *seed, int32_t usual, int32_t spread) {
    if (seeded_between(seed, 0, 15) == 0)
        return (int32_t)seeded_next(seed);
    return wrap_add(usual, seeded_between(seed, -spread, spread));
}

static int32_t odd_sprite(const tp_scene *scene, int32_t sector, int32_t cursor, tp_sprite *out) {
    uint64_t seed = (uint64_t)scene->angle << 20 | (uint64_t)(sector * SPRITES_PER_SECTOR + cursor);
    out->x = odd_number(&seed, scene->x, to_fixed(300));
    out->y = odd_number(&seed, scene->y, to_fixed(300));
    out->z = odd_number(&seed, scene->z, to_fixed(60));
    out->angle = (tp_angle)seeded_next(&seed);
    out->sprite = odd_number(&seed, 30, 30);
    out->frame = odd_number(&seed, 1, 1);
    out->flags = odd_number(&seed, 4, 4);
    out->colour = odd_number(&seed, 2, 2);
    return cursor < SPRITES_PER_SECTOR ? cursor + 1 : 0;
}

/* Things stand inside the map. On whole units the eye is often in line with a wall. */
static void stand_by_a_thing(fixture *self) {
    const tp_map *map = &self->level.map;
    map_thing by = self->level.things[seeded_between(&self->seed, 0, self->level.thing_count - 1)];
    tp_scene *scene = &self->scene;
    *scene = (tp_scene){.sectors = self->level.sector_looks,
                        .sides = self->level.side_looks,
                        .next_sprite = odd_sprite};
    int32_t spread = seeded_between(&self->seed, 0, 1) * UNIT;
    scene->x = to_fixed(by.x) + seeded_between(&self->seed, -spread, spread);
    scene->y = to_fixed(by.y) + seeded_between(&self->seed, -spread, spread);
    scene->angle = (tp_angle)seeded_next(&self->seed) & (spread ? ~0u : 0xE0000000);
    int32_t child = map->root;
    while (child >= 0)
        child = map->nodes[child].children[node_side(&map->nodes[child], scene->x, scene->y)];
    scene->z = scene->sectors[map->subsectors[~child].sector].floor + to_fixed(41);
}

static void a_view_from_inside_a_map_is_watertight(void **state) {
    fixture *self = *state;
    int32_t masked = 0;
    for (int32_t round = 0; round < 400; round++) {
        stand_by_a_thing(self);
        assert_int_equal(look(self), 0);
        masked += self->masked_count;
    }
    assert_true(masked > 400);
}

static void scramble(fixture *self, tp_sector_look *sectors, tp_side_look *sides) {
    const tp_assets *assets = &self->content->graphics.assets;
    uint64_t *seed = &self->seed;
    for (int32_t i = 0; i <= self->level.map.sector_count; i++) {
        sectors[i].floor = odd_number(seed, 0, to_fixed(60)) & -to_fixed(8);
        sectors[i].ceiling = odd_number(seed, to_fixed(90), to_fixed(120)) & -to_fixed(8);
        sectors[i].light = odd_number(seed, 128, 140);
        sectors[i].floor_flat = seeded_between(seed, 0, 3) ? 1 : assets->sky_flat;
        sectors[i].ceiling_flat = seeded_between(seed, 0, 1) ? 2 : assets->sky_flat;
    }
    for (int32_t i = 0; i < self->level.map.side_count; i++) {
        sides[i].x_offset = odd_number(seed, 0, to_fixed(200));
        sides[i].y_offset = odd_number(seed, 0, to_fixed(200));
        sides[i].upper = seeded_between(seed, 0, 2);
        sides[i].middle = seeded_between(seed, 0, 2);
        sides[i].lower = seeded_between(seed, 0, 2);
    }
    self->scene.sectors = sectors;
    self->scene.sides = sides;
}

static void any_scene_gives_polygons_inside_the_frame_with_no_overlap(void **state) {
    fixture *self = *state;
    const tp_map *map = &self->level.map;
    tp_sector_look *sectors = test_calloc((size_t)map->sector_count + 1, sizeof *sectors);
    tp_side_look *sides = test_calloc((size_t)map->side_count, sizeof *sides);
    tp_scene *scene = &self->scene;
    int32_t half_covered = 0;
    for (int32_t round = 0; round < 1000; round++) {
        stand_by_a_thing(self);
        scramble(self, sectors, sides);
        tp_point vertex = map->segs[seeded_between(&self->seed, 0, map->seg_count - 1)].start;
        scene->x = odd_number(&self->seed, round % 3 ? scene->x : vertex.x, 1);
        scene->y = odd_number(&self->seed, round % 3 ? scene->y : vertex.y, 1);
        scene->z = odd_number(&self->seed, to_fixed(40), round % 2 * to_fixed(40));
        scene->extra_light = odd_number(&self->seed, 0, 2);
        scene->fixed_colormap = round % 7 ? 0 : odd_number(&self->seed, 32, 3);
        scene->weapon_count = odd_sprite(scene, 0, 0, &scene->weapons[0]);
        half_covered += look(self) < WIDTH * HEIGHT / 2;
    }
    assert_true(half_covered > 300);
    test_free(sectors);
    test_free(sides);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_from_inside_a_map_is_watertight),
        cmocka_unit_test(any_scene_gives_polygons_inside_the_frame_with_no_overlap),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
