#include "sim/blocks.h"

#include "sim/crowd.h"

static inline void join_lists(sim *s, thing *t, int32_t sector, int32_t cell) {
    slot_id id = id_of(s, t);
    t->sector = sector;
    if (!(t->flags & FLAG_NO_SECTOR)) {
        t->sector_previous = 0;
        t->sector_next = s->sectors[sector].first_thing;
        if (t->sector_next)
            thing_in(s, t->sector_next)->sector_previous = id;
        s->sectors[sector].first_thing = id;
    }
    if (t->flags & FLAG_NO_BLOCKMAP)
        return;
    t->block_previous = 0;
    t->block_next = 0;
    if (cell == TP_NONE)
        return;
    t->block_next = s->cells[cell];
    if (t->block_next)
        thing_in(s, t->block_next)->block_previous = id;
    s->cells[cell] = id;
}

/* The original finds a list's head from where the thing is now, and trusts a removed thing's old
 * links. So a thing that moved without being relinked (a new missile, an arch-vile's flame), or
 * that goes twice, tangles the lists, and play goes on with them as they are. */
static inline void leave_lists(sim *s, thing *t, int32_t cell) {
    s->world->tangled |= is_removed(t);
    if (!(t->flags & FLAG_NO_SECTOR)) {
        if (t->sector_next)
            thing_in(s, t->sector_next)->sector_previous = t->sector_previous;
        if (t->sector_previous)
            thing_in(s, t->sector_previous)->sector_next = t->sector_next;
        else
            s->sectors[t->sector].first_thing = t->sector_next;
    }
    if (t->flags & FLAG_NO_BLOCKMAP)
        return;
    if (t->block_next)
        thing_in(s, t->block_next)->block_previous = t->block_previous;
    if (t->block_previous) {
        thing_in(s, t->block_previous)->block_next = t->block_next;
        return;
    }
    s->world->tangled |= cell == TP_NONE || s->cells[cell] != id_of(s, t);
    if (cell != TP_NONE)
        s->cells[cell] = t->block_next;
}

void forget_crowd_of(sim *s, const thing *t) {
    if (!(t->flags & FLAG_NO_BLOCKMAP))
        forget_crowd(s, cell_of(s, t));
}

void link_thing(sim *s, thing *t, int32_t sector) {
    join_lists(s, t, sector, cell_of(s, t));
    forget_crowd_of(s, t);
}

void unlink_thing(sim *s, thing *t) {
    leave_lists(s, t, cell_of(s, t));
    forget_crowd_of(s, t);
}

void relink_thing(sim *s, thing *t, tp_point to, int32_t sector) {
    int32_t old_cell = cell_of(s, t);
    leave_lists(s, t, old_cell);
    t->x = to.x;
    t->y = to.y;
    int32_t cell = cell_of(s, t);
    join_lists(s, t, sector, cell);
    if (t->flags & FLAG_NO_BLOCKMAP)
        return;
    if (cell == old_cell && cell != TP_NONE) {
        update_crowd(s, cell, t);
    } else {
        forget_crowd(s, old_cell);
        forget_crowd(s, cell);
    }
}

void displace_thing(sim *s, thing *t, tp_point to) {
    s->world->has_strays |= !(t->flags & FLAG_NO_BLOCKMAP);
    t->x = to.x;
    t->y = to.y;
}
