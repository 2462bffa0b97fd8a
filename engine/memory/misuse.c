#include "memory/misuse.h"

#include "base/error.h"

void misuse_record(zone *self, const char *what) {
    if (self->fault.status == TP_OK)
        error_set(&self->fault, TP_INTERNAL_FAULT, "zone %s: %s", self->usage.name, what);
}

void misuse_overrun(zone *self) {
    misuse_record(self, "a block's header was overrun");
}

static void misuse_inside(zone *self, const segment *part, const void *pointer) {
    const block *at = segment_blocks(part);
    while (block_intact(at) && (const char *)at + at->size <= (const char *)pointer)
        at = block_after(at);
    if (!block_intact(at))
        misuse_overrun(self);
    else if (at->tag == TAG_FREE)
        misuse_record(self, "a double free: the block is already free");
    else
        misuse_record(self, "a wild pointer, into the middle of a block");
}

void misuse_of_pointer(zone *self, const void *pointer) {
    const segment *part = zone_segment_of(self, pointer);
    if (part) {
        misuse_inside(self, part, pointer);
        return;
    }
    const char *other = hunk_zone_at(self->hunk, pointer);
    if (other) {
        tp_error text;
        error_set(&text, TP_OK, "a foreign pointer, which belongs to zone %s", other);
        misuse_record(self, text.message);
    } else {
        misuse_record(self, pointer ? "a wild pointer, outside every zone" : "a null pointer");
    }
}
