#include "game/recorder.h"
#include "sim/remains.h"

#include <string.h>

/* The members of a thing, in its own order. The portable trace takes the first twenty. */
static const char *const thing_names[] = {
    "type",
    "state",
    "tics",
    "x",
    "y",
    "z",
    "angle",
    "momx",
    "momy",
    "momz",
    "floorz",
    "ceilingz",
    "radius",
    "height",
    "flags",
    "health",
    "movedir",
    "movecount",
    "reactiontime",
    "threshold",
    "serial",
    "sector",
    "origin",
    "player",
    "next_look",
    "target",
    "tracer",
    "block_next",
    "block_previous",
    "sector_next",
    "sector_previous",
};

enum {
    TRACE_FIELDS = offsetof(thing, serial) / sizeof(int32_t),
    PLAIN_FIELDS = offsetof(thing, target) / sizeof(int32_t),
    GOLDEN_FIELDS = offsetof(thing, turn) / sizeof(int32_t),
};

static_assert(TRACE_FIELDS == 20 && GOLDEN_FIELDS == COUNT_OF(thing_names), "a field has no name");

ALWAYS_INLINE void record_whole(recorder *r, const slot *slots, const char *kind, int32_t index,
                                const thing *t) {
    const slot_id links[] = {t->target,         t->tracer,      t->block_next,
                             t->block_previous, t->sector_next, t->sector_previous};
    static_assert(PLAIN_FIELDS + COUNT_OF(links) == GOLDEN_FIELDS, "a link is left out");
    memcpy(r->next, t, PLAIN_FIELDS * sizeof(int32_t));
    for (size_t i = 0; i < COUNT_OF(links); i++)
        r->next[PLAIN_FIELDS + i] = slots[links[i]].thing.serial;
    end_record(r, kind, index, thing_names, GOLDEN_FIELDS);
}

#define CELL_FIELDS(F) F(index, cell) F(first, serial_of(s, s->cells[cell]))

static void record_for_trace(recorder *r, const sim *s) {
    int32_t index = 0;
    for (int32_t turn = 0, count = s->world->turn_count; turn < count; turn++) {
        if (s->order[turn] <= 0)
            continue;
        memcpy(r->next, thing_in(s, s->order[turn]), TRACE_FIELDS * sizeof(int32_t));
        end_record(r, "thing", index++, thing_names, TRACE_FIELDS);
    }
}

ALWAYS_INLINE void record_for_golden(recorder *r, sim *s) {
    const bool tangled = s->world->tangled;
    remains removed = {s->slots, 0, 0};
    int32_t index = 0;
    for (const int32_t *entry = s->order, *end = entry + s->world->turn_count; entry < end;
         entry++) {
        if (*entry <= 0)
            continue;
        const thing *t = &removed.slots[*entry].thing;
        record_whole(r, removed.slots, "thing", index++, t);
        reach_from(&removed, t, tangled);
    }
    removed = complete_remains(s, removed);
    for (const thing *t; (t = take_remains(&removed));) {
        thing gone = *t;
        gone.frame = max_int(gone.frame, FRAME_NONE);
        record_whole(r, removed.slots, "removed", gone.serial, &gone);
    }
    /* In lists that are whole, the things' own links and places imply each cell's first. */
    for (int32_t cell = 0; tangled && cell < s->lists.cell_count; cell++)
        if (s->cells[cell])
            RECORD(r, "cell", cell, CELL_FIELDS);
}

void record_things(recorder *r, tp_game *game) {
    if (r->golden)
        RECORD_QUICKLY(record_for_golden, r, &game->sim);
    else
        record_for_trace(r, &game->sim);
}
