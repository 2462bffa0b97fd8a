#include "sim/tick.h"

#include "sim/physics.h"
#include "sim/player.h"
#include "sim/populate.h"
#include "sim/specials/ceiling.h"
#include "sim/specials/door.h"
#include "sim/specials/floor.h"
#include "sim/specials/lift.h"
#include "sim/specials/light.h"
#include "sim/specials/walls.h"
#include "sim/thing.h"

static void tick_machine(sim *s, machine *m) {
    if (m->kind > MACHINE_CEILING)
        tick_light(s, m);
    else if (m->stopped)
        return;
    else if (m->kind == MACHINE_DOOR)
        tick_door(s, m);
    else if (m->kind == MACHINE_FLOOR)
        tick_floor(s, m);
    else if (m->kind == MACHINE_LIFT)
        tick_lift(s, m);
    else
        tick_ceiling(s, m);
}

static void tick_thing(sim *s, thing *t) {
    if (!is_at_rest(t)) {
        apply_physics(s, t);
        if (is_removed(t))
            return;
    }
    if (t->tics != -1) {
        t->tics = wrap_sub(t->tics, 1);
        if (t->tics == 0)
            enter_frame(s, t, s->definitions.frames[t->frame].next);
    } else if (s->monsters_respawn && (t->flags & FLAG_COUNTS_AS_KILL)) {
        tick_corpse(s, t);
    }
}

/* Whatever is spawned joins the end of the order, and so has its first turn in the same tic. Most
 * things only count down, which is done here with a single branch. */
static void take_turns(sim *s) {
    const int32_t *order = s->order;
    slot *slots = s->slots;
    const int32_t restless = s->monsters_respawn ? FLAG_COUNTS_AS_KILL : 0;
    for (int32_t turn = 0, count = s->world->turn_count; turn < count; turn++) {
        int32_t entry = order[turn];
        if (entry < 0) {
            s->acting = entry;
            tick_machine(s, &slots[-entry].machine);
        } else {
            thing *t = &slots[entry].thing;
            if (is_at_rest(t) & (t->tics != 1) & !(t->flags & restless)) {
                t->tics = wrap_sub(t->tics, t->tics != -1);
                continue;
            }
            s->acting = entry;
            tick_thing(s, t);
        }
        count = s->world->turn_count;
    }
}

void sim_tick(sim *s) {
    world *w = s->world;
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
        if (!s->settings.in_game[i])
            continue;
        s->acting = player_number(s, i)->body;
        tick_player(s, player_number(s, i));
    }
    take_turns(s);
    s->acting = 0;
    w->campaign.animation_time = w->time;
    tick_walls(s);
    respawn_items(s);
    w->time++;
}
