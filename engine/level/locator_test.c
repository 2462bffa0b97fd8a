#include "level/locator.h"

#include "base/partition.h"
#include "base/seeded.h"
#include "wad/testing/bench.h"

enum { NODES = 255, SECTORS = 3, POINTS = 20000 };

static int32_t walk_from_root(const tp_map *map, tp_point at) {
    int32_t node = map->root;
    while (node >= 0)
        node = map->nodes[node].children[node_side(&map->nodes[node], at.x, at.y)];
    return map->subsectors[~node].sector;
}

static tp_fixed random_extent(uint64_t *seed, int32_t reach) {
    return seeded_between(seed, 0, 2) ? to_fixed(seeded_between(seed, -reach, reach)) : 0;
}

/* Points on and right beside the partitions are where the rounding shows. */
static tp_point point_near(uint64_t *seed, const tp_node *node) {
    tp_fixed along = seeded_between(seed, -4 * UNIT, 4 * UNIT);
    int32_t off = 1 << seeded_between(seed, 0, 24);
    tp_point at = {wrap_add(node->x, fixed_mul(node->dx, along)),
                   wrap_add(node->y, fixed_mul(node->dy, along))};
    at.x = wrap_add(at.x, seeded_between(seed, -off, off));
    at.y = wrap_add(at.y, seeded_between(seed, -off, off));
    return at;
}

static void check_random_tree(bench *b, uint64_t seed, int32_t reach) {
    static tp_node nodes[NODES];
    static tp_subsector leaves[NODES + 1];
    for (int32_t i = 0; i < NODES; i++) {
        nodes[i].x = to_fixed(seeded_between(&seed, -reach, reach) & -8);
        nodes[i].y = to_fixed(seeded_between(&seed, -reach, reach) & -8);
        nodes[i].dx = random_extent(&seed, i % 2 ? 3 : reach);
        nodes[i].dy = random_extent(&seed, i % 2 ? 3 : reach);
        for (int32_t side = 0, child = 2 * i + 1; side < 2; side++, child++)
            nodes[i].children[side] = child < NODES ? child : ~(child - NODES);
    }
    for (int32_t i = 0; i <= NODES; i++)
        leaves[i].sector = seeded_between(&seed, 0, SECTORS - 1);
    level place = {.map = {.nodes = nodes, .subsectors = leaves},
                   .blockmap = {to_fixed(-reach), to_fixed(-reach), .width = reach / 64,
                                .height = reach / 64}};
    locator finder;
    assert_true(locator_create(&finder, b->memory, &place, &b->error));
    for (int i = 0; i < POINTS; i++) {
        tp_point at = point_near(&seed, &nodes[seeded_between(&seed, 0, i % NODES)]);
        assert_int_equal(locate_sector(&finder, at), walk_from_root(&place.map, at));
    }
    zone_free_tags(b->memory, TP_TAG_LEVEL, TP_TAG_LEVEL);
}

static void agrees_with_the_whole_walk(void **state) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        check_random_tree(*state, seed, 256);
        check_random_tree(*state, seed, 3000);
        check_random_tree(*state, seed, INT16_MAX);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {BENCH_TEST(agrees_with_the_whole_walk)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
