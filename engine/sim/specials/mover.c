#include "sim/specials/mover.h"

#include "sim/blocks.h"
#include "sim/damage.h"
#include "sim/geometry.h"
#include "sim/move.h"
#include "sim/sleep.h"
#include "sim/storage.h"
#include "sim/thing.h"

enum { CRUSH_DAMAGE = 10 };

machine *start_mover(sim *s, machine_kind kind, int32_t mode, int32_t sector) {
    machine *m = storage_add_machine(s);
    m->kind = (int32_t)kind;
    m->mode = mode;
    m->sector = sector;
    m->tag = s->level.sectors[sector].tag;
    s->sectors[sector].mover = id_of(s, m);
    return m;
}

void finish_mover(sim *s, machine *m) {
    s->sectors[m->sector].mover = 0;
    storage_remove_machine(s, m);
}

void set_stopped(sim *s, machine_kind kind, int32_t tag, bool stopped) {
    for (int32_t turn = 0; turn < s->world->turn_count; turn++) {
        if (s->order[turn] >= 0)
            continue;
        machine *m = &s->slots[-s->order[turn]].machine;
        if (m->kind == (int32_t)kind && m->tag == tag && !m->unlisted)
            m->stopped = stopped;
    }
}

/* Returns whether it still fits. */
static bool follow_planes(sim *s, thing *t) {
    bool was_on_floor = t->z == t->floor;
    wake(s, t);
    measure_room(s, t);
    t->floor = s->move.floor;
    t->ceiling = s->move.ceiling;
    if (was_on_floor)
        t->z = t->floor;
    else if (top_of(t) > t->ceiling)
        t->z = wrap_sub(t->ceiling, t->height);
    return wrap_sub(t->ceiling, t->floor) >= t->height;
}

static void crush_thing(sim *s, thing *t) {
    damage_thing(s, t, nullptr, nullptr, CRUSH_DAMAGE);
    thing *blood = spawn_thing(s, THING_BLOOD, position_of(t), wrap_add(t->z, t->height / 2));
    blood->speed_x = roll_spread(s, 12);
    blood->speed_y = roll_spread(s, 12);
}

static bool squeeze_thing(sim *s, thing *t, void *) {
    if (follow_planes(s, t))
        return true;
    if (t->health <= 0) {
        enter_frame(s, t, FRAME_GIBS);
        if (!s->rules.gibs_stay_solid)
            t->flags &= ~FLAG_SOLID;
        t->height = t->radius = 0;
    } else if (t->flags & FLAG_DROPPED) {
        remove_thing(s, t);
    } else if (t->flags & FLAG_SHOOTABLE) {
        s->squeeze.blocked = true;
        if (s->squeeze.crushing && s->world->time % 4 == 0)
            crush_thing(s, t);
    }
    return true;
}

/* Returns whether something does not fit. Every thing in the cells around counts, even one that is
 * stuck in another sector. */
static bool set_height(sim *s, int32_t sector, tp_fixed *height, tp_fixed to, int32_t crush) {
    *height = to;
    s->squeeze = (squeeze){crush, false};
    visit_cells(s, s->level.sectors[sector].blocks, squeeze_thing, nullptr);
    return s->squeeze.blocked == true;
}

progress move_plane(sim *s, const machine *m, plane which, int32_t crush) {
    tp_sector_look *look = &s->planes[m->sector];
    tp_fixed *height = which == PLANE_FLOOR ? &look->floor : &look->ceiling, before = *height;
    bool up = m->direction == UP;
    tp_fixed goal = up ? m->high : m->low;
    tp_fixed next = up ? wrap_add(before, m->speed) : wrap_sub(before, m->speed);
    if (up ? next > goal : next < goal) {
        if (set_height(s, m->sector, height, goal, crush))
            set_height(s, m->sector, height, before, crush);
        return ARRIVED;
    }
    if (!set_height(s, m->sector, height, next, crush) || (up && which == PLANE_CEILING))
        return MOVED;
    bool closing = up || which == PLANE_CEILING;
    if (!closing || crush != true)
        set_height(s, m->sector, height, before, crush);
    return OBSTRUCTED;
}
