#include "support/zone_mistakes.h"

#include "base/fixed.h"
#include "memory/block.h"
#include "memory/watch.h"

#include <stdlib.h>
#include <string.h>

/* Headers are red zones, which this file alone may enter. */
static block *exposed(block *header) {
    watch_show(header, sizeof *header);
    return header;
}

static block *header_of(void *contents) {
    return exposed((block *)contents - 1);
}

static block *near_block(block *middle, unsigned choice) {
    block *near[] = {middle, block_before(middle), block_after(middle)};
    block *chosen = near[choice % COUNT_OF(near)];
    return chosen ? exposed(chosen) : middle;
}

void require_damage_seen(zone *memory, void *contents, cursor *choices) {
    /* Not the owner, which the check has to follow. */
    static const size_t fields[] = {
        offsetof(block, size),         offsetof(block, size) + 1, offsetof(block, size_before),
        offsetof(block, tag),          offsetof(block, previous), offsetof(block, next),
        offsetof(block, ends_segment),
    };
    unsigned place = cursor_u8(choices), bit = cursor_u8(choices) % 8;
    block *victim = near_block(header_of(contents), place / COUNT_OF(fields));
    block sound = *victim;
    ((uint8_t *)victim)[fields[place % COUNT_OF(fields)]] ^= 1 << bit;
    block_seal(victim);
    tp_error error;
    REQUIRE(!zone_check(memory, &error) && error.status == TP_INTERNAL_FAULT);
    *victim = sound;
    REQUIRE(zone_check(memory, &error));
}

void require_fault(zone *memory, const char *words) {
    tp_error checked, refused;
    REQUIRE(!zone_check(memory, &checked));
    REQUIRE(strstr(checked.message, "zone fuzz") && strstr(checked.message, words));
    REQUIRE(!zone_allocate_array(memory, 1, 1, TP_TAG_LEVEL, &refused));
    REQUIRE(refused.status == TP_INTERNAL_FAULT && strcmp(refused.message, checked.message) == 0);
}

static void free_foreign_block(tp_hunk *hunk, zone *memory) {
    tp_error error;
    zone *other = zone_create(hunk, "other", 0, &error);
    REQUIRE(other && zone_serial(other) != zone_serial(memory));
    REQUIRE(!zone_allocate_array(other, SIZE_MAX / 2, 4, TP_TAG_LEVEL, &error));
    REQUIRE(error.status == TP_OUT_OF_MEMORY && strstr(error.message, "zone other is exhausted"));
    zone_free(memory, zone_reserve(other, 1, TP_TAG_LEVEL, &error));
    close_zone(other);
}

typedef enum misuse {
    FOREIGN,
    OUTSIDE,
    INSIDE,
    NO_SUCH_TAG,
    NO_OWNER,
    OVERRUN,
    OVERRUN_IN_SWEEP,
    MISUSE_COUNT
} misuse;

/* Returns the words by which the zone must name it. */
static const char *commit(tp_hunk *hunk, zone *memory, uint8_t *contents, unsigned choice) {
    tp_error error;
    switch (choice % MISUSE_COUNT) {
    case FOREIGN:
        free_foreign_block(hunk, memory);
        return "belongs to zone other";
    case OUTSIDE:
        zone_retag(memory, &error, TP_TAG_LEVEL);
        return "outside every zone";
    case INSIDE:
        zone_free(memory, contents + 1);
        return "into the middle of a block";
    case NO_SUCH_TAG:
        zone_retag(memory, contents, TP_TAG_CACHE + 1);
        return "no such tag";
    case NO_OWNER:
        REQUIRE(!zone_allocate(memory, 1, TP_TAG_CACHE, nullptr, &error));
        return "needs an owner";
    case OVERRUN:
        near_block(header_of(contents), choice / MISUSE_COUNT)->seal++;
        zone_free(memory, contents);
        return "overrun";
    default:
        header_of(contents)->seal++;
        zone_free_tags(memory, TP_TAG_STATIC, TP_TAG_CACHE);
        return "overrun";
    }
}

void require_misuse_named(tp_hunk *hunk, zone *memory, uint8_t *contents, unsigned choice) {
    require_fault(memory, commit(hunk, memory, contents, choice));
}

typedef struct stingy_system {
    unsigned grants_left, held;
} stingy_system;

static void *grant(void *user, size_t size) {
    stingy_system *system = user;
    if (system->grants_left == 0)
        return nullptr;
    system->grants_left--;
    system->held++;
    return malloc(size);
}

static void take_back(void *user, void *memory) {
    ((stingy_system *)user)->held--;
    free(memory);
}

void require_clean_start(unsigned grants, size_t size) {
    stingy_system system = {.grants_left = grants};
    tp_hunk_def def = {.allocate = grant,
                       .release = take_back,
                       .user = &system,
                       .zone_sizes = &(tp_zone_size){"fuzz", size},
                       .zone_size_count = 1};
    tp_error error = {};
    tp_hunk *hunk = tp_hunk_create(&def, &error);
    zone *memory = hunk ? zone_create(hunk, "fuzz", 0, &error) : nullptr;
    if (memory)
        REQUIRE(size >= TP_MIN_ZONE_SIZE && tp_hunk_check(hunk, &error));
    else
        REQUIRE(error.status ==
                (grants > 0 && size < TP_MIN_ZONE_SIZE ? TP_BAD_INPUT : TP_OUT_OF_MEMORY));
    zone_destroy(memory);
    tp_hunk_destroy(hunk);
    REQUIRE(system.held == 0);
}
