#include "memory/zone.h"

#include "base/error.h"
#include "memory/misuse.h"
#include "memory/watch.h"

#include <stdckdint.h>
#include <string.h>

enum {
    CACHE_BUDGET = 64 << 20, /* past this, a zone purges rather than grows */
    LARGEST_STEP = 64 << 20, /* up to this, a zone doubles when it grows */
    LARGEST_REQUEST = TP_MAX_ZONE_SIZE - SMALLEST_BLOCK,
    JUNK = 0xA5,
};

static size_t aligned(size_t size) {
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static size_t bounded(size_t size, size_t low, size_t high) {
    return size < low ? low : size > high ? high : size;
}

static void enter(const zone *self) {
    if (self->watched)
        watch_pause();
}

static void leave(const zone *self) {
    if (self->watched)
        watch_resume();
}

static bool healthy(const zone *self) {
    return self->fault.status == TP_OK;
}

static bool must_fail(const zone *self) {
    return self->def->failing_allocation != 0 && hunk_fails_now(self->hunk);
}

static void announce(const zone *self, const block *item, size_t size) {
    if (self->def->observe)
        self->def->observe(self->def->user, item + 1, size);
}

/* Whether a block's header and its neighbours' can be trusted. */
static bool trusted(zone *self, const block *item) {
    if (block_intact(item)) {
        const block *before = block_before(item), *after = block_after(item);
        if ((!before || block_intact(before)) && (!after || block_intact(after)))
            return true;
    }
    misuse_overrun(self);
    return false;
}

/* Files a block as free, and tells the neighbour above how large it now is. */
static void shelve(zone *self, block *item) {
    item->tag = TAG_FREE;
    item->owner = nullptr;
    block_seal(item);
    bins_add(&self->free, item);
    block *after = block_after(item);
    if (after && block_intact(after)) {
        after->size_before = item->size;
        block_seal(after);
    }
}

static block *grow(zone *self, size_t size) {
    segment *added = hunk_add_segment(self, size);
    if (!added)
        return nullptr;
    block *whole = segment_blocks(added);
    whole->size = (uint32_t)size;
    whole->size_before = 0;
    whole->ends_segment = true;
    shelve(self, whole);
    if (self->watched)
        watch_hide(whole, size);
    return whole;
}

zone *zone_create(tp_hunk *hunk, const char *name, size_t expected_size, tp_error *error) {
    size_t fixed_size = 0;
    zone *self = hunk_add_zone(hunk, name, &fixed_size);
    size_t size =
        bounded(fixed_size ? fixed_size : expected_size, TP_MIN_ZONE_SIZE, TP_MAX_ZONE_SIZE);
    if (self) {
        self->fixed = fixed_size != 0;
        self->watched = watch_begin_pool(self);
        if (!must_fail(self) && grow(self, aligned(size)))
            return self;
    }
    zone_destroy(self);
    error_set(error, TP_OUT_OF_MEMORY, "zone %s: the system has no room for its %zu bytes", name,
              size);
    return nullptr;
}

void zone_destroy(zone *self) {
    if (!self)
        return;
    if (self->watched) {
        watch_end_pool(self);
        for (const segment *part = self->segments; part; part = part->next)
            watch_show(segment_blocks(part), part->size);
    }
    hunk_remove_zone(self);
}

uint64_t zone_serial(const zone *self) {
    return self->serial;
}

static void give_tag(zone *self, block *item, tp_tag tag) {
    item->tag = (uint8_t)tag;
    block_seal(item);
    list_append(&self->tagged[tag], item);
    if (tag >= TP_TAG_PINNED)
        gauge_add(&self->usage.cache, item->size);
}

static void drop_tag(zone *self, const block *item) {
    list_remove(&self->tagged[item->tag], item);
    if (item->tag >= TP_TAG_PINNED)
        self->usage.cache.now -= item->size;
}

static void disown(block *item) {
    if (item->owner)
        *item->owner = nullptr;
    item->owner = nullptr;
}

static void absorb(block *lower, block *upper) {
    lower->size += upper->size;
    lower->ends_segment = upper->ends_segment;
    upper->seal = 0;
}

static void retire_contents(const zone *self, block *item) {
    size_t size = item->size - sizeof *item;
    if (self->def->stress) {
        if (self->watched)
            watch_show(item + 1, size);
        memset(item + 1, JUNK, size);
    }
    if (self->watched)
        watch_free(self, item + 1, size);
}

static bool release(zone *self, block *item) {
    if (!trusted(self, item))
        return false;
    disown(item);
    drop_tag(self, item);
    self->usage.used.now -= item->size;
    retire_contents(self, item);
    announce(self, item, 0);
    block *before = block_before(item), *after = block_after(item);
    if (after && after->tag == TAG_FREE) {
        bins_remove(&self->free, after);
        absorb(item, after);
    }
    if (before && before->tag == TAG_FREE) {
        bins_remove(&self->free, before);
        absorb(before, item);
        item = before;
    }
    shelve(self, item);
    return true;
}

static bool purge_oldest(zone *self) {
    block *oldest = self->tagged[TP_TAG_CACHE].first;
    if (!oldest || !release(self, oldest))
        return false;
    self->usage.purges++;
    return true;
}

static block *purge_for(zone *self, uint32_t size, size_t cache_to_keep) {
    block *found = nullptr;
    while (!found && self->usage.cache.now > cache_to_keep && purge_oldest(self))
        found = bins_find(&self->free, size);
    return found;
}

static block *find_room(zone *self, uint32_t size) {
    while (self->def->stress && purge_oldest(self))
        continue;
    block *found = bins_find(&self->free, size);
    if (!found)
        found = purge_for(self, size, CACHE_BUDGET);
    if (!found && !self->fixed) {
        size_t step = bounded(self->usage.size.now, 0, LARGEST_STEP);
        found = grow(self, step > size ? step : size);
    }
    if (!found)
        found = purge_for(self, size, 0);
    return found ? found : bins_search(&self->free, size);
}

/* Takes the start of a free block, and leaves the rest free. */
static void carve(zone *self, block *item, uint32_t size) {
    bins_remove(&self->free, item);
    if (item->size - size < SMALLEST_BLOCK)
        return;
    block *rest = (block *)((char *)item + size);
    rest->size = item->size - size;
    rest->size_before = size;
    rest->ends_segment = item->ends_segment;
    item->size = size;
    item->ends_segment = false;
    shelve(self, rest);
}

static bool may_have_tag(zone *self, tp_tag tag, void *const *owner) {
    if (tag < TP_TAG_STATIC || tag > TP_TAG_CACHE)
        misuse_record(self, "there is no such tag");
    else if (tag == TP_TAG_CACHE && !owner)
        misuse_record(self, "a cache block needs an owner");
    else
        return true;
    return false;
}

static block *claim(zone *self, size_t size, tp_tag tag, void **owner) {
    if (!healthy(self) || !may_have_tag(self, tag, owner) || size > LARGEST_REQUEST ||
        must_fail(self))
        return nullptr;
    uint32_t whole_size = (uint32_t)(sizeof(block) + aligned(size ? size : 1));
    block *item = find_room(self, whole_size);
    if (item && !block_intact(item))
        misuse_overrun(self);
    if (!item || !healthy(self))
        return nullptr;
    carve(self, item, whole_size);
    item->owner = owner;
    give_tag(self, item, tag);
    gauge_add(&self->usage.used, item->size);
    self->usage.allocations++;
    announce(self, item, size ? size : 1);
    return item;
}

static void *allocate(zone *self, size_t size, tp_tag tag, void **owner, tp_error *error) {
    enter(self);
    block *item = claim(self, size, tag, owner);
    leave(self);
    if (!item) {
        if (healthy(self))
            error_set(error, TP_OUT_OF_MEMORY,
                      "zone %s is exhausted: no room for %zu bytes, with %zu of %zu in use",
                      self->usage.name, size, self->usage.used.now, self->usage.size.now);
        else
            *error = self->fault;
        return nullptr;
    }
    if (self->watched)
        watch_allocate(self, item + 1, size);
    if (owner)
        *owner = item + 1;
    return item + 1;
}

void *zone_allocate(zone *self, size_t size, tp_tag tag, void **owner, tp_error *error) {
    void *contents = allocate(self, size, tag, owner, error);
    return contents ? memset(contents, 0, size) : nullptr;
}

void *zone_allocate_array(zone *self, size_t count, size_t size, tp_tag tag, tp_error *error) {
    size_t total;
    if (ckd_mul(&total, count, size))
        total = SIZE_MAX;
    return zone_allocate(self, total, tag, nullptr, error);
}

void *zone_reserve(zone *self, size_t size, tp_tag tag, tp_error *error) {
    void *contents = allocate(self, size, tag, nullptr, error);
    return contents && self->def->stress ? memset(contents, JUNK, size) : contents;
}

static block *block_in_use(zone *self, void *contents) {
    if ((uintptr_t)contents % ALIGNMENT == 0 && zone_segment_of(self, contents)) {
        block *item = (block *)contents - 1;
        if (block_intact(item) && item->tag != TAG_FREE)
            return item;
    }
    misuse_of_pointer(self, contents);
    return nullptr;
}

void zone_free(zone *self, void *contents) {
    enter(self);
    block *item = block_in_use(self, contents);
    if (item)
        release(self, item);
    leave(self);
}

static bool retag(zone *self, block *item, tp_tag tag) {
    if (!may_have_tag(self, tag, item->owner))
        return false;
    drop_tag(self, item);
    give_tag(self, item, tag);
    return true;
}

void zone_retag(zone *self, void *contents, tp_tag tag) {
    enter(self);
    block *item = block_in_use(self, contents);
    if (item)
        retag(self, item, tag);
    leave(self);
}

void zone_free_tags(zone *self, tp_tag first, tp_tag last) {
    size_t low = bounded(first, TP_TAG_STATIC, TAG_COUNT), high = bounded(last, 0, TP_TAG_CACHE);
    enter(self);
    /* Owners first, since one may lie inside another of these blocks. */
    for (size_t tag = low; tag <= high; tag++)
        for (block *item = self->tagged[tag].first; item && trusted(self, item); item = item->next)
            disown(item);
    for (size_t tag = low; tag <= high; tag++)
        while (self->tagged[tag].first && release(self, self->tagged[tag].first))
            continue;
    leave(self);
}

void zone_retag_all(zone *self, tp_tag from, tp_tag to) {
    if (from == to || from < TP_TAG_STATIC || from > TP_TAG_CACHE)
        return;
    enter(self);
    const block_list *list = &self->tagged[from];
    while (list->first && trusted(self, list->first) && retag(self, list->first, to))
        continue;
    leave(self);
}
