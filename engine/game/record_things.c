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

_Static_assert(TRACE_FIELDS == 20 && GOLDEN_FIELDS == COUNT_OF(thing_names), "a field has no name");

static inline void record_whole(recorder *r, const sim *s, const char *kind, int32_t index,
                                const thing *t) {
    const slot_id links[] = {t->target,         t->tracer,      t->block_next,
                             t->block_previous, t->sector_next, t->sector_previous};
    _Static_assert(PLAIN_FIELDS + COUNT_OF(links) == GOLDEN_FIELDS, "a link is left out");
    memcpy(r->next, t, PLAIN_FIELDS * sizeof(int32_t));
    for (size_t i = 0; i < COUNT_OF(links); i++)
        r->next[PLAIN_FIELDS + i] = serial_of(s, links[i]);
    end_record(r, kind, index, thing_names, GOLDEN_FIELDS);
}

#define CELL_FIELDS(F) F(index, cell) F(first, serial_of(s, s->cells[cell]))

void record_things(recorder *shared, tp_game *game) {
    sim *s = &game->sim;
    recorder copy = *shared, *r = &copy; /* which can stay in registers */
    int32_t index = 0;
    for (int32_t turn = 0, count = s->world->turn_count; turn < count; turn++) {
        if (s->order[turn] <= 0)
            continue;
        const thing *t = thing_in(s, s->order[turn]);
        if (r->golden) {
            record_whole(r, s, "thing", index++, t);
        } else {
            memcpy(r->next, t, TRACE_FIELDS * sizeof(int32_t));
            end_record(r, "thing", index++, thing_names, TRACE_FIELDS);
        }
    }
    if (r->golden) {
        remains removed = find_remains(s);
        for (const thing *t; (t = take_remains(&removed));)
            record_whole(r, s, "removed", t->serial, t);
        /* In lists that are whole, the things' own links and places imply each cell's first. */
        for (int32_t cell = 0; s->world->tangled && cell < s->lists.cell_count; cell++)
            if (s->cells[cell])
                RECORD(r, "cell", cell, CELL_FIELDS);
    }
    *shared = copy;
}
