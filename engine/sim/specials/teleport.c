#include "sim/specials/teleport.h"

#include "sim/geometry.h"
#include "sim/move.h"
#include "sim/thing.h"

enum { FREEZE_TICS = 18, FOG_AHEAD = 20 * UNIT };

static const slot_id *list_exits(sim *s) {
    if (s->teleport_exit_count != TP_NONE)
        return s->teleport_exits.data;
    int32_t count = 0, turn = 0;
    for (const thing *t; (t = next_thing(s, &turn));) {
        if (t->type != THING_TELEPORT_EXIT)
            continue;
        slot_id *exits = sim_reserve(s, &s->teleport_exits, sizeof *exits * ((size_t)count + 1));
        exits[count++] = id_of(s, t);
    }
    s->teleport_exit_count = count;
    return s->teleport_exits.data;
}

static const thing *find_exit(sim *s, int32_t tag) {
    const slot_id *exits = list_exits(s);
    const thing *best = nullptr;
    for (int32_t i = 0; i < s->teleport_exit_count; i++) {
        const thing *t = thing_in(s, exits[i]);
        if (s->level.sectors[t->sector].tag == tag && (!best || t->sector < best->sector))
            best = t;
    }
    return best;
}

void teleport(sim *s, thing *t, int32_t tag) {
    const thing *goal = t->flags & FLAG_MISSILE ? nullptr : find_exit(s, tag);
    tp_point from = position_of(t);
    tp_fixed from_z = t->z;
    if (!goal || !force_move(s, t, position_of(goal)))
        return;
    if (s->rules.teleport_lands_on_floor)
        t->z = t->floor;
    player *p = player_of(s, t);
    if (p) {
        p->view_z = wrap_add(t->z, p->view_height);
        t->reaction_time = FREEZE_TICS;
    }
    spawn_thing(s, THING_TELEPORT_FOG, from, from_z);
    spawn_thing(s, THING_TELEPORT_FOG, moved_by(position_of(goal), polar(FOG_AHEAD, goal->angle)),
                t->z);
    t->angle = goal->angle;
    t->speed_x = t->speed_y = t->speed_z = 0;
}
