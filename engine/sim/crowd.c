#include "sim/crowd.h"

#include "sim/geometry.h"

bool make_crowd(sim *s, int32_t cell) {
    crowd *all = &s->crowds->records[cell % CROWD_COUNT];
    int32_t count = 0;
    forget_crowd(s, cell);
    *all = (crowd){};
    for (slot_id id = s->cells[cell]; id; id = thing_in(s, id)->block_next) {
        const thing *t = thing_in(s, id);
        if (!(t->flags & FLAG_SOLID))
            continue;
        if (count == CROWD_LANES || !fits_in_crowd(s, t))
            return false;
        all->right[count] = rough(wrap_add(t->x, t->radius));
        all->top[count] = rough(wrap_add(t->y, t->radius));
        all->width[count] = rough(2 * t->radius);
        all->slots[count++] = (uint16_t)id;
    }
    s->crowds->cells[cell % CROWD_COUNT] = cell;
    return true;
}

static bool is_found_at(const sim *s, const crowd *all, const thing *t, tp_fixed offset) {
    tp_point corner = moved_by(position_of(t), (tp_point){offset, offset});
    crowd probe = probe_for(s, &(attempt){.mover = thing_in(s, 0), .box = box_around(corner, 0)});
    return any_slot((lanes)(slots_near(all, &probe) == (uint16_t)id_of(s, t)));
}

bool crowd_covers(const sim *s, int32_t cell, const thing *t) {
    const crowd *all = &s->crowds->records[cell % CROWD_COUNT];
    return s->crowds->cells[cell % CROWD_COUNT] != cell || s->world->has_strays ||
           !(t->flags & FLAG_SOLID) ||
           (is_found_at(s, all, t, t->radius) && is_found_at(s, all, t, wrap_neg(t->radius)));
}
