#include "sim/monsters/vile.h"

#include "sim/blocks.h"
#include "sim/damage.h"
#include "sim/geometry.h"
#include "sim/monsters/attack.h"
#include "sim/monsters/hunt.h"
#include "sim/monsters/walk.h"
#include "sim/move.h"
#include "sim/sight.h"
#include "sim/sleep.h"
#include "sim/thing.h"

enum { FLAME_DISTANCE = 24 * UNIT, DIRECT_DAMAGE = 20, BLAST_DAMAGE = 70, TOSS = 1000 * UNIT };

typedef struct corpse_search {
    tp_point at;
    thing *found;
} corpse_search;

ALWAYS_INLINE bool pass_over_corpse(sim *s, thing *t, void *user) {
    corpse_search *search = user;
    if (!(t->flags & FLAG_CORPSE) || t->tics != -1 || !def_of(s, t)->raise_frame)
        return true;
    tp_fixed reach = wrap_add(def_of(s, t)->radius, s->definitions.things[THING_ARCH_VILE].radius);
    if (wrap_abs(wrap_sub(t->x, search->at.x)) > reach ||
        wrap_abs(wrap_sub(t->y, search->at.y)) > reach)
        return true;
    t->speed_x = t->speed_y = 0;
    t->height = wrap_shift(t->height, 2);
    if (test_position(s, t, position_of(t)))
        search->found = t;
    t->height >>= 2;
    return !search->found;
}

/* Its size is not restored from its type, so one that was crushed to gibs rises with none: a ghost,
 * which walks through walls and which only splash damage can hurt. */
static void raise_corpse(sim *s, thing *vile, thing *corpse) {
    slot_id enemy = vile->target;
    vile->target = id_of(s, corpse);
    face_target(s, vile);
    vile->target = enemy;
    enter_frame(s, vile, FRAME_VILE_HEAL);

    const thing_def *def = def_of(s, corpse);
    enter_frame(s, corpse, def->raise_frame);
    corpse->height = wrap_shift(corpse->height, 2);
    corpse->flags = def->flags;
    forget_crowd_of(s, corpse);
    corpse->health = def->health;
    corpse->target = 0;
    if (corpse->height == 0 && corpse->radius == 0)
        sim_report(s, "ghost-monster", "a crushed thing of type %d rises as a ghost at (%d, %d)",
                   corpse->type, corpse->x >> FRACTION_BITS, corpse->y >> FRACTION_BITS);
}

void raise_or_chase(sim *s, thing *vile) {
    corpse_search search = {.found = nullptr};
    if (vile->direction != NO_DIRECTION) {
        search.at = next_step(s, vile);
        tp_box reach = box_around(search.at, MAX_THING_RADIUS);
        visit_cells(s, cells_around(s, &reach, MAX_THING_RADIUS), pass_over_corpse, &search);
    }
    if (search.found)
        raise_corpse(s, vile, search.found);
    else
        chase(s, vile);
}

void follow_victim(sim *s, thing *flame) {
    const thing *victim = thing_in(s, flame->tracer);
    if (!flame->tracer || !can_see(s, thing_in(s, flame->target), victim))
        return;
    tp_point at = moved_by(position_of(victim), polar(FLAME_DISTANCE, victim->angle));
    flame->z = victim->z;
    relink_thing(s, flame, at, locate_sector(&s->locator, at));
}

/* The original passes x for y, and a flame that cannot follow stays there. */
void ignite(sim *s, thing *vile) {
    if (!vile->target)
        return;
    face_target(s, vile);
    const thing *victim = thing_in(s, vile->target);
    thing *flame = spawn_thing(s, THING_VILE_FLAME, (tp_point){victim->x, victim->x}, victim->z);
    vile->tracer = id_of(s, flame);
    flame->target = id_of(s, vile);
    flame->tracer = vile->target;
    follow_victim(s, flame);
}

void blast_victim(sim *s, thing *vile) {
    face_target(s, vile);
    if (!vile->target || !can_see(s, vile, thing_in(s, vile->target)))
        return;
    damage_thing(s, thing_in(s, vile->target), vile, vile, DIRECT_DAMAGE);
    thing *victim = thing_in(s, vile->target), *flame = thing_or_null(s, vile->tracer);
    wake(s, victim);
    victim->speed_z = sim_divide(s, TOSS, def_of(s, victim)->mass, "a thing's mass");
    if (!flame)
        return;
    tp_point ahead = polar(FLAME_DISTANCE, vile->angle);
    displace_thing(s, flame,
                   (tp_point){wrap_sub(victim->x, ahead.x), wrap_sub(victim->y, ahead.y)});
    explode_around(s, flame, vile, BLAST_DAMAGE);
}
