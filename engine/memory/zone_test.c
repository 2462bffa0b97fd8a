#include "memory/zone.h"

#include "base/fixed.h"
#include "base/unit_test.h"
#include "memory/hunk.h"
#include "memory/watch.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { KIB = 1024, FIXED_SIZE = TP_MIN_ZONE_SIZE };

typedef struct fixture {
    tp_hunk *hunk;
    zone *fixed, *growing;
    tp_error error;
} fixture;

static void open_zones(fixture *self, tp_hunk_def def) {
    def.zone_sizes = (tp_zone_size[]){{"fixed", FIXED_SIZE}, {"unused", FIXED_SIZE}};
    def.zone_size_count = 2;
    self->hunk = tp_hunk_create(&def, &self->error);
    self->fixed = zone_create(self->hunk, "fixed", (size_t)1 << 30, &self->error);
    self->growing = zone_create(self->hunk, "growing", 0, &self->error);
}

static void close_zones(fixture *self) {
    zone_destroy(self->fixed);
    zone_destroy(self->growing);
    tp_hunk_destroy(self->hunk);
}

static void reopen(fixture *self, tp_hunk_def def) {
    close_zones(self);
    open_zones(self, def);
}

static int set_up(void **state) {
    open_zones(*state = test_malloc(sizeof(fixture)), (tp_hunk_def){});
    return 0;
}

static int tear_down(void **state) {
    close_zones(*state);
    test_free(*state);
    return 0;
}

static void *take(fixture *self, zone *from, size_t size, tp_tag tag, void **owner) {
    void *contents = zone_allocate(from, size, tag, owner, &self->error);
    assert_non_null(contents);
    assert_true(zone_check(from, &self->error));
    return contents;
}

static void expect_error(const fixture *self, tp_status status, const char *part) {
    if (!strstr(self->error.message, part))
        fail_msg("expected \"%s\" in \"%s\"", part, self->error.message);
    assert_int_equal(self->error.status, status);
}

/* Then starts afresh, since a fault stays with its zone. */
static void expect_fault(fixture *self, const char *part) {
    assert_false(zone_check(self->fixed, &self->error));
    expect_error(self, TP_INTERNAL_FAULT, "zone fixed: ");
    expect_error(self, TP_INTERNAL_FAULT, part);
    reopen(self, (tp_hunk_def){});
}

static block *exposed_header(void *contents) {
    block *header = (block *)contents - 1;
    watch_show(header, sizeof *header);
    return header;
}

static void blocks_are_aligned_and_zeroed_even_when_reused(void **state) {
    fixture *self = *state;
    static const uint8_t zeros[100];
    for (size_t size = 0; size < sizeof zeros; size++) {
        void *contents = take(self, self->fixed, size, TP_TAG_STATIC, nullptr);
        assert_int_equal((uintptr_t)contents % alignof(max_align_t), 0);
        assert_memory_equal(contents, zeros, size);
        memset(contents, 0xFF, size);
        zone_free(self->fixed, contents);
    }
}

static void neighbours_merge_in_any_order(void **state) {
    fixture *self = *state;
    static const int orders[][3] = {{0, 1, 2}, {2, 1, 0}, {0, 2, 1}, {1, 0, 2}};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        void *blocks[3];
        for (int j = 0; j < 3; j++)
            blocks[j] = take(self, self->fixed, 40 * (size_t)KIB, TP_TAG_LEVEL, nullptr);
        for (int j = 0; j < 3; j++)
            zone_free(self->fixed, blocks[orders[i][j]]);
        zone_free(self->fixed,
                  take(self, self->fixed, FIXED_SIZE - sizeof(block), TP_TAG_LEVEL, nullptr));
    }
}

static void the_last_hole_that_fits_is_found(void **state) {
    fixture *self = *state;
    void *larger = take(self, self->fixed, 4200, TP_TAG_LEVEL, nullptr);
    take(self, self->fixed, 1, TP_TAG_LEVEL, nullptr);
    void *smaller = take(self, self->fixed, 4100, TP_TAG_LEVEL, nullptr);
    while (zone_allocate(self->fixed, 1, TP_TAG_LEVEL, nullptr, &self->error))
        continue;
    zone_free(self->fixed, larger);
    zone_free(self->fixed, smaller);
    assert_ptr_equal(take(self, self->fixed, 4200, TP_TAG_LEVEL, nullptr), larger);
}

static void tags_are_freed_by_range_and_owners_cleared(void **state) {
    fixture *self = *state;
    void *kept, *level;
    take(self, self->fixed, 8, TP_TAG_STATIC, &kept);
    void **inner_owner = take(self, self->fixed, sizeof(void *), TP_TAG_LEVEL, &level);
    take(self, self->fixed, 8, TP_TAG_CACHE, inner_owner);
    zone_free_tags(self->fixed, TP_TAG_LEVEL, TP_TAG_CACHE);
    assert_non_null(kept);
    assert_null(level);
    assert_int_equal(self->fixed->usage.used.now, SMALLEST_BLOCK);
    zone_retag(self->fixed, kept, TP_TAG_LEVEL);
    zone_free_tags(self->fixed, TP_TAG_LEVEL, TP_TAG_LEVEL);
    assert_null(kept);
    assert_true(zone_check(self->fixed, &self->error));
}

static void the_least_recently_used_block_is_purged(void **state) {
    fixture *self = *state;
    void *owners[5];
    for (int i = 0; i < 4; i++)
        take(self, self->fixed, 30 * (size_t)KIB, TP_TAG_PINNED, &owners[i]);
    assert_null(zone_reserve(self->fixed, 30 * (size_t)KIB, TP_TAG_LEVEL, &self->error));
    expect_error(self, TP_OUT_OF_MEMORY, "zone fixed is exhausted: no room for 30720 bytes");
    zone_retag_all(self->fixed, TP_TAG_PINNED, TP_TAG_CACHE);
    zone_retag(self->fixed, owners[0], TP_TAG_CACHE);
    take(self, self->fixed, 30 * (size_t)KIB, TP_TAG_CACHE, &owners[4]);
    for (int i = 0; i < 5; i++)
        assert_int_equal(owners[i] == nullptr, i == 1);
}

static void a_zone_grows_until_its_cache_passes_the_budget(void **state) {
    fixture *self = *state;
    void *owners[10];
    for (size_t i = 0; i < COUNT_OF(owners); i++)
        take(self, self->growing, (size_t)16 << 20, TP_TAG_CACHE, &owners[i]);
    assert_null(owners[0]);
    assert_non_null(owners[6]);
    assert_in_range(self->growing->usage.size.peak, 64 << 20, 129 << 20);
}

static void impossible_sizes_are_exhaustion(void **state) {
    fixture *self = *state;
    assert_null(zone_reserve(self->growing, SIZE_MAX - 8, TP_TAG_LEVEL, &self->error));
    expect_error(self, TP_OUT_OF_MEMORY, "zone growing");
    assert_null(
        zone_allocate_array(self->growing, SIZE_MAX / 2 + 2, 2, TP_TAG_LEVEL, &self->error));
    take(self, self->growing, 1, TP_TAG_LEVEL, nullptr);
    tp_hunk_def def = {.zone_sizes = &(tp_zone_size){"small", 1000}, .zone_size_count = 1};
    assert_null(tp_hunk_create(&def, &self->error));
    expect_error(self, TP_BAD_INPUT, "zone small: its size must be from 128 KiB");
}

static void bad_pointers_are_told_apart(void **state) {
    fixture *self = *state;
    zone_free(self->fixed, nullptr);
    assert_null(zone_reserve(self->fixed, 1, TP_TAG_LEVEL, &self->error));
    expect_error(self, TP_INTERNAL_FAULT, "a null pointer");
    expect_fault(self, "a null pointer");
    zone_free(self->fixed, self);
    expect_fault(self, "a wild pointer, outside every zone");
    zone_free(self->fixed, (char *)take(self, self->fixed, 200, TP_TAG_LEVEL, nullptr) + 96);
    expect_fault(self, "a wild pointer, into the middle of a block");
    zone_retag(self->fixed, take(self, self->growing, 1, TP_TAG_LEVEL, nullptr), TP_TAG_STATIC);
    expect_fault(self, "a foreign pointer, which belongs to zone growing");
    for (int twice = 0; twice < 2; twice++) {
        void *blocks[] = {take(self, self->fixed, 1, TP_TAG_LEVEL, nullptr),
                          take(self, self->fixed, 1, TP_TAG_LEVEL, nullptr)};
        zone_free_tags(self->fixed, TP_TAG_LEVEL, TP_TAG_LEVEL);
        zone_free(self->fixed, blocks[twice]);
        expect_fault(self, "a double free");
    }
}

static void bad_tags_are_faults(void **state) {
    fixture *self = *state;
    assert_null(zone_reserve(self->fixed, 1, 9, &self->error));
    expect_fault(self, "no such tag");
    take(self, self->fixed, 1, TP_TAG_PINNED, nullptr);
    zone_retag_all(self->fixed, TP_TAG_PINNED, TP_TAG_CACHE);
    expect_fault(self, "a cache block needs an owner");
}

static void an_overrun_is_caught_by_whatever_meets_it(void **state) {
    fixture *self = *state;
    for (int way = 0; way < 4; way++) {
        char *first = take(self, self->fixed, ALIGNMENT, TP_TAG_LEVEL, nullptr);
        char *second = take(self, self->fixed, ALIGNMENT, TP_TAG_LEVEL, nullptr);
        if (way == 2)
            zone_free(self->fixed, second);
        exposed_header(second);
        first[ALIGNMENT] ^= 2;
        if (way < 2)
            zone_free(self->fixed, way ? first : second);
        else if (way == 2)
            assert_null(zone_reserve(self->fixed, 1, TP_TAG_LEVEL, &self->error));
        expect_fault(self, "header was overrun");
    }
}

static void the_heap_check_sees_each_broken_invariant(void **state) {
    fixture *self = *state;
    static const char *const flaws[] = {
        "owner",      "impossible", "lost its neighbour", "do not tile", "totals",
        "tag's list", "in no list", "free blocks",        "not merged",
    };
    for (size_t flaw = 0; flaw < COUNT_OF(flaws); flaw++) {
        void *owner;
        block *item = exposed_header(take(self, self->fixed, 1, TP_TAG_LEVEL, &owner));
        owner = flaw == 0 ? nullptr : owner;
        item->size += flaw == 1;
        item->size_before = flaw == 2 ? ALIGNMENT : 0;
        item->ends_segment = flaw == 3;
        self->fixed->usage.used.now += flaw == 4;
        item->next = flaw == 5 ? item : nullptr;
        if (flaw == 6)
            self->fixed->tagged[TP_TAG_LEVEL] = (block_list){};
        self->fixed->free.filled[0] |= flaw == 7;
        item->tag = flaw == 8 ? TAG_FREE : TP_TAG_LEVEL;
        block_seal(item);
        expect_fault(self, flaws[flaw]);
    }
}

static void stress_purges_at_every_allocation_and_scribbles(void **state) {
    fixture *self = *state;
    reopen(self, (tp_hunk_def){.stress = true});
    void *cached, *pinned;
    take(self, self->growing, 8, TP_TAG_PINNED, &pinned);
    uint8_t *stale = take(self, self->growing, 200, TP_TAG_CACHE, &cached);
    uint8_t *unfilled = zone_reserve(self->growing, 8, TP_TAG_LEVEL, &self->error);
    assert_null(cached);
    assert_non_null(pinned);
    watch_show(stale + 192, 8);
    assert_int_not_equal(stale[199], 0);
    assert_int_not_equal(unfilled[7], 0);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__attribute__((weak, visibility("default"))) int __asan_address_is_poisoned(const volatile void *);

static void asan_sees_exact_bounds_and_lifetimes(void **state) {
    fixture *self = *state;
    int (*poisoned)(const volatile void *) = __asan_address_is_poisoned;
    if (!poisoned) {
        skip();
        return;
    }
    char *contents = take(self, self->fixed, 13, TP_TAG_LEVEL, nullptr);
    for (int at = -1; at <= 13; at++)
        assert_int_equal(poisoned(contents + at), at < 0 || at == 13);
    zone_free(self->fixed, contents);
    assert_true(poisoned(contents));
}

static void the_chosen_allocation_fails_once(void **state) {
    fixture *self = *state;
    reopen(self, (tp_hunk_def){.failing_allocation = 4}); /* the two zones are the first two */
    for (int i = 3; i < 6; i++)
        assert_int_equal(!zone_reserve(self->fixed, 1, TP_TAG_LEVEL, &self->error), i == 4);
    expect_error(self, TP_OUT_OF_MEMORY, "zone fixed");
}

static void append_size(void *sizes, const void *contents, size_t size) {
    assert_non_null(contents);
    *(size_t *)sizes = *(size_t *)sizes * 100 + size;
}

static void an_observer_hears_of_each_block(void **state) {
    fixture *self = *state;
    size_t sizes = 0;
    reopen(self, (tp_hunk_def){.observe = append_size, .user = &sizes});
    zone_free(self->fixed, take(self, self->fixed, 12, TP_TAG_LEVEL, nullptr));
    take(self, self->growing, 34, TP_TAG_LEVEL, nullptr);
    assert_int_equal(sizes, 120034);
}

static void *rationed(void *left, size_t size) {
    return (*(int *)left)-- > 0 ? test_malloc(size) : nullptr;
}

static void returned(void *, void *memory) {
    test_free(memory);
}

static void a_system_that_runs_out_leaks_nothing(void **state) {
    fixture *self = *state;
    bool done = false;
    for (int ration = 0; !done; ration++) {
        int left = ration;
        tp_hunk_def def = {.allocate = rationed,
                           .release = returned,
                           .user = &left,
                           .zone_sizes = &(tp_zone_size){"other", FIXED_SIZE},
                           .zone_size_count = 1};
        tp_hunk *hunk = tp_hunk_create(&def, &self->error);
        zone *made = hunk ? zone_create(hunk, "made", 0, &self->error) : nullptr;
        done = made && zone_reserve(made, 1 << 20, TP_TAG_LEVEL, &self->error);
        assert_int_equal(done, ration == 6);
        if (!done)
            assert_int_equal(self->error.status, TP_OUT_OF_MEMORY);
        zone_destroy(made);
        tp_hunk_destroy(hunk);
    }
}

static void keep_usage(void *next, const tp_zone_usage *usage) {
    *(*(tp_zone_usage **)next)++ = *usage;
}

static void *use_zones(void *hunk) {
    tp_error error;
    for (int i = 0; i < 100; i++) {
        zone *own = zone_create(hunk, "worker", 0, &error);
        zone_reserve(own, 200 * (size_t)KIB, TP_TAG_LEVEL, &error);
        zone_destroy(own);
    }
    return nullptr;
}

static void the_listing_covers_zones_of_every_thread_past_and_present(void **state) {
    fixture *self = *state;
    void *owner;
    take(self, self->fixed, KIB, TP_TAG_CACHE, &owner);
    pthread_t threads[3];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        pthread_create(&threads[i], nullptr, use_zones, self->hunk);
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        pthread_join(threads[i], nullptr);
    tp_zone_usage rows[4], *next = rows;
    tp_gauge total = tp_hunk_list(self->hunk, keep_usage, (void *)&next);
    assert_int_equal(total.now, 2 * FIXED_SIZE);
    assert_true(total.peak > total.now + 200 * (size_t)KIB);
    assert_int_equal(rows[0].cache.now, KIB + sizeof(block));
    assert_int_equal(rows[1].created, 0);
    assert_string_equal(rows[3].name, "worker");
    assert_int_equal(rows[3].created, 300);
    assert_int_equal(rows[3].allocations, 300);
    assert_int_equal(rows[3].used.now, 0);
    assert_int_equal(rows[3].used.peak, 200 * (size_t)KIB + sizeof(block));
    assert_int_not_equal(zone_serial(self->fixed), zone_serial(self->growing));
}

#define ZONE_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        ZONE_TEST(blocks_are_aligned_and_zeroed_even_when_reused),
        ZONE_TEST(neighbours_merge_in_any_order),
        ZONE_TEST(the_last_hole_that_fits_is_found),
        ZONE_TEST(tags_are_freed_by_range_and_owners_cleared),
        ZONE_TEST(the_least_recently_used_block_is_purged),
        ZONE_TEST(a_zone_grows_until_its_cache_passes_the_budget),
        ZONE_TEST(impossible_sizes_are_exhaustion),
        ZONE_TEST(bad_pointers_are_told_apart),
        ZONE_TEST(bad_tags_are_faults),
        ZONE_TEST(an_overrun_is_caught_by_whatever_meets_it),
        ZONE_TEST(the_heap_check_sees_each_broken_invariant),
        ZONE_TEST(stress_purges_at_every_allocation_and_scribbles),
        ZONE_TEST(asan_sees_exact_bounds_and_lifetimes),
        ZONE_TEST(the_chosen_allocation_fails_once),
        ZONE_TEST(an_observer_hears_of_each_block),
        ZONE_TEST(a_system_that_runs_out_leaks_nothing),
        ZONE_TEST(the_listing_covers_zones_of_every_thread_past_and_present),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
