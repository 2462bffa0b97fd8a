/* The input is a list of zone operations, each checked against a plain model. */
#include "base/fixed.h"
#include "memory/block.h"
#include "support/zone_mistakes.h"

#include <string.h>

enum { SLOTS = 24, MOST_STEPS = 300, MARKED_BYTES = 32 };

typedef struct slot {
    uint8_t *contents; /* nullptr if the slot is empty */
    void *owner;
    bool owned;
    size_t size;
    tp_tag tag;
    uint32_t tagged_at;
    uint8_t mark;
} slot;

typedef struct model {
    zone *memory;
    bool fixed, stress;
    cursor in;
    slot slots[SLOTS];
    uint32_t clock;
    int32_t observed; /* the blocks in use, by the observer's count */
} model;

static tp_tag read_tag(model *self) {
    return TP_TAG_STATIC + cursor_u8(&self->in) % TP_TAG_CACHE;
}

static void set_tag(model *self, slot *item, tp_tag tag) {
    item->tag = tag;
    item->tagged_at = ++self->clock;
}

/* Only a block's two ends are marked, which is where a neighbour's header would land. */
static size_t marked_size(const slot *item) {
    return item->size < MARKED_BYTES ? item->size : MARKED_BYTES;
}

static bool ends_hold(const slot *item, uint8_t mark) {
    uint8_t expected[MARKED_BYTES];
    size_t size = marked_size(item);
    memset(expected, mark, sizeof expected);
    return memcmp(item->contents, expected, size) == 0 &&
           memcmp(item->contents + item->size - size, expected, size) == 0;
}

static void forget(slot *item) {
    REQUIRE(item->owner == nullptr);
    item->contents = nullptr;
}

/* The oldest block with that tag, or nullptr. */
static slot *oldest(model *self, tp_tag tag) {
    slot *found = nullptr;
    for (slot *item = self->slots; item < self->slots + SLOTS; item++)
        if (item->contents && item->tag == tag && (!found || item->tagged_at < found->tagged_at))
            found = item;
    return found;
}

static void note_purges(model *self, bool all_must_go) {
    slot *item;
    while ((item = oldest(self, TP_TAG_CACHE)) && !item->owner)
        forget(item);
    REQUIRE(!item || !all_must_go);
}

static void require_apart(const model *self, const slot *added) {
    for (const slot *item = self->slots; item < self->slots + SLOTS; item++)
        if (item->contents && item != added)
            REQUIRE((uintptr_t)item->contents + item->size < (uintptr_t)added->contents ||
                    (uintptr_t)added->contents + added->size < (uintptr_t)item->contents);
}

static void release(model *self, slot *item) {
    if (!item->contents)
        return;
    REQUIRE(ends_hold(item, item->mark));
    zone_free(self->memory, item->contents);
    forget(item);
}

static void allocate(model *self, slot *item) {
    release(self, item);
    tp_tag tag = read_tag(self);
    uint8_t shape = cursor_u8(&self->in);
    item->size = (size_t)cursor_u16(&self->in) * 2 >> shape % 16;
    item->owned = tag >= TP_TAG_PINNED || shape & 16;
    tp_error error = {};
    uint8_t *contents =
        zone_allocate(self->memory, item->size, tag, item->owned ? &item->owner : nullptr, &error);
    note_purges(self, !contents || self->stress);
    if (!contents) {
        REQUIRE(self->fixed && error.status == TP_OUT_OF_MEMORY);
        return;
    }
    item->contents = contents;
    set_tag(self, item, tag);
    REQUIRE((uintptr_t)contents % alignof(max_align_t) == 0 && ends_hold(item, 0));
    require_apart(self, item);
    item->mark = (uint8_t)(self->clock | 1);
    memset(contents, item->mark, marked_size(item));
    memset(contents + item->size - marked_size(item), item->mark, marked_size(item));
}

static void retag(model *self, slot *item) {
    tp_tag tag = read_tag(self);
    if (!item->contents || (tag >= TP_TAG_PINNED && !item->owned))
        return;
    zone_retag(self->memory, item->contents, tag);
    set_tag(self, item, tag);
}

static void retag_all(model *self) {
    tp_tag from = read_tag(self), to = read_tag(self);
    if (from < TP_TAG_PINNED && to >= TP_TAG_PINNED)
        return; /* some may have no owner */
    zone_retag_all(self->memory, from, to);
    for (slot *item; from != to && (item = oldest(self, from));)
        set_tag(self, item, to);
}

static void free_tags(model *self, tp_tag first, tp_tag last) {
    zone_free_tags(self->memory, first, last);
    for (slot *item = self->slots; item < self->slots + SLOTS; item++)
        if (item->contents && item->tag >= first && item->tag <= last)
            forget(item);
}

static void step(model *self) {
    uint8_t choice = cursor_u8(&self->in);
    slot *item = &self->slots[choice / 8 % SLOTS];
    if (choice % 8 < 4) {
        allocate(self, item);
    } else if (choice % 8 == 4) {
        release(self, item);
    } else if (choice % 8 == 5) {
        retag(self, item);
    } else if (choice % 8 == 6) {
        retag_all(self);
    } else {
        tp_tag first = read_tag(self);
        free_tags(self, first, read_tag(self));
    }
    for (item = self->slots; item < self->slots + SLOTS; item++)
        REQUIRE(!item->contents || !item->owned || item->owner == item->contents);
}

/* Once all is freed, a fixed zone must be one block again. */
static void empty(model *self) {
    tp_error error;
    free_tags(self, TP_TAG_STATIC, TP_TAG_CACHE);
    REQUIRE(self->observed == 0);
    if (self->fixed) {
        void *whole =
            zone_reserve(self->memory, TP_MIN_ZONE_SIZE - sizeof(block), TP_TAG_LEVEL, &error);
        REQUIRE(whole);
        zone_free(self->memory, whole);
    }
    REQUIRE(zone_check(self->memory, &error));
}

static void observe(void *self, const void *contents, size_t size) {
    REQUIRE(contents);
    ((model *)self)->observed += size > 0 ? 1 : -1;
}

static void check_listing(void *user, const tp_zone_usage *usage) {
    const model *self = user;
    size_t used = 0, cache = 0;
    for (const slot *item = self->slots; item < self->slots + SLOTS; item++) {
        used += item->contents ? item->size : 0;
        cache += item->contents && item->tag >= TP_TAG_PINNED ? item->size : 0;
    }
    size_t overhead = (size_t)self->observed * (SMALLEST_BLOCK + sizeof(block) + ALIGNMENT);
    REQUIRE(used <= usage->used.now && usage->used.now <= used + overhead);
    REQUIRE(cache <= usage->cache.now && usage->cache.now <= cache + overhead);
    REQUIRE(usage->used.now <= usage->used.peak && usage->used.peak <= usage->size.now);
}

/* The last step is a mistake, made with the first slot's block. */
static void finish(model *self, tp_hunk *hunk, uint8_t mistake) {
    for (const slot *item = self->slots; item < self->slots + SLOTS; item++)
        REQUIRE(!item->contents || ends_hold(item, item->mark));
    tp_hunk_list(hunk, check_listing, self);
    uint8_t *contents = self->slots[0].contents;
    if (contents)
        require_damage_seen(self->memory, contents, &self->in);
    if (contents && mistake % 2) {
        require_misuse_named(hunk, self->memory, contents, mistake / 2);
    } else {
        empty(self);
        zone_free(self->memory, contents);
        require_fault(self->memory, contents ? "double free" : "null pointer");
    }
}

void fuzz_one(tp_hunk *hunk, tp_bytes input) {
    model self = {.in = cursor_at(input, 0)};
    uint8_t mode = cursor_u8(&self.in), mistake = cursor_u8(&self.in);
    self.fixed = mode % 4 != 0;
    self.stress = mode / 4 % 8 == 7;
    tp_hunk_def def = {.zone_sizes = &(tp_zone_size){"fuzz", TP_MIN_ZONE_SIZE},
                       .zone_size_count = self.fixed,
                       .stress = self.stress,
                       .observe = observe,
                       .user = &self};
    tp_error error;
    hunk = tp_hunk_create(&def, &error); /* its own, since the input chooses the options */
    REQUIRE(hunk);
    self.memory = open_zone(hunk);
    for (int steps = 0; steps < MOST_STEPS && cursor_left(&self.in) > DAMAGE_BYTES; steps++) {
        step(&self);
        if (steps % 8 == mode / 32)
            REQUIRE(zone_check(self.memory, &error));
    }
    finish(&self, hunk, mistake);
    REQUIRE(!tp_hunk_check(hunk, &error));
    zone_destroy(self.memory);
    REQUIRE(tp_hunk_list(hunk, nullptr, nullptr).now == 0);
    tp_hunk_destroy(hunk);
    require_clean_start(mode % 5, TP_MIN_ZONE_SIZE - 2 + mistake);
}
