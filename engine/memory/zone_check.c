/* The heap check. Each step returns what is wrong, or nullptr. */
#include "base/error.h"
#include "memory/hunk.h"
#include "memory/watch.h"

typedef struct census {
    size_t blocks[TAG_COUNT];
    size_t size, used, cache;
} census;

static const char *check_block(const block *item, const block *before) {
    if (!block_intact(item))
        return "a block's header was overrun";
    if (item->size < SMALLEST_BLOCK || item->size % ALIGNMENT != 0 || item->tag >= TAG_COUNT)
        return "a block's size or tag is impossible";
    if (block_before(item) != before)
        return "a block has lost its neighbour";
    if (before && before->tag == TAG_FREE && item->tag == TAG_FREE)
        return "two free neighbours were not merged";
    if (item->owner ? *item->owner != item + 1 : item->tag == TP_TAG_CACHE)
        return "a block's owner does not point to it";
    return nullptr;
}

static const char *check_segment(const segment *part, census *seen) {
    size_t left = part->size;
    const block *before = nullptr;
    for (const block *item = segment_blocks(part); item; before = item, item = block_after(item)) {
        const char *flaw = check_block(item, before);
        if (flaw)
            return flaw;
        if (item->size > left || item->ends_segment != (item->size == left))
            return "the blocks do not tile their segment";
        left -= item->size;
        seen->blocks[item->tag]++;
        seen->used += item->tag != TAG_FREE ? item->size : 0;
        seen->cache += item->tag >= TP_TAG_PINNED ? item->size : 0;
    }
    seen->size += part->size;
    return nullptr;
}

/* Counts the list's blocks off the census. `bin` is TP_NONE for the list of a tag. */
static bool list_sound(const zone *self, const block_list *list, int tag, int bin, census *seen) {
    const block *previous = nullptr;
    for (const block *item = list->first; item; previous = item, item = item->next) {
        if (seen->blocks[tag]-- == 0 || (uintptr_t)item % ALIGNMENT != 0 ||
            !zone_segment_of(self, item + 1) || !block_intact(item) || item->previous != previous ||
            item->tag != tag || (bin != TP_NONE && bin_of(item->size) != bin))
            return false;
    }
    return list->last == previous;
}

static const char *check_lists(const zone *self, census *seen) {
    for (int bin = 0; bin < BIN_COUNT; bin++) {
        const block_list *list = &self->free.lists[bin];
        bool marked = self->free.filled[bin / BINS_IN_WORD] & bin_bit(bin);
        if (marked != (list->first != nullptr) || !list_sound(self, list, TAG_FREE, bin, seen))
            return "a list of free blocks is broken";
    }
    for (int tag = TP_TAG_STATIC; tag < TAG_COUNT; tag++)
        if (!list_sound(self, &self->tagged[tag], tag, TP_NONE, seen))
            return "a tag's list of blocks is broken";
    for (int tag = 0; tag < TAG_COUNT; tag++)
        if (seen->blocks[tag] != 0)
            return "a block is in no list";
    return nullptr;
}

static const char *check_heap(const zone *self) {
    census seen = {};
    for (const segment *part = self->segments; part; part = part->next) {
        const char *flaw = check_segment(part, &seen);
        if (flaw)
            return flaw;
    }
    if (seen.size != self->usage.size.now || seen.used != self->usage.used.now ||
        seen.cache != self->usage.cache.now)
        return "its totals are wrong";
    return check_lists(self, &seen);
}

bool zone_check(const zone *self, tp_error *error) {
    if (self->fault.status != TP_OK) {
        *error = self->fault;
        return false;
    }
    watch_pause();
    const char *flaw = check_heap(self);
    watch_resume();
    if (flaw)
        error_set(error, TP_INTERNAL_FAULT, "zone %s: %s", self->usage.name, flaw);
    return !flaw;
}
