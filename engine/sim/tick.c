#include "sim/tick.h"

#include "sim/physics.h"
#include "sim/player.h"
#include "sim/populate.h"
#include "sim/sleep.h"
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

/* Returns whether that was all there was to do, as it is for most. */
static inline bool idle(sim *s, thing *t, int32_t turn) {
    if (t->tics > 1 && is_at_rest(t))
        t->tics--;
    else if (may_sleep(s, t))
        put_to_sleep(s, turn);
    else
        return false;
    return true;
}

/* The turns that share a word of s->asleep. Any of them may wake a later one or spawn a new one. */
static void take_turns_from(sim *s, int32_t first) {
    const int32_t *order = s->order;
    slot *slots = s->slots;
    int32_t count = s->world->turn_count;
    for (uint64_t awake = ~*sleep_word(s, first); awake; awake &= awake - 1) {
        int32_t turn = first + __builtin_ctzll(awake);
        if (turn >= count)
            return;
        int32_t entry = order[turn];
        if (entry >= 0 && idle(s, &slots[entry].thing, turn))
            continue;
        s->acting = entry;
        if (entry < 0)
            tick_machine(s, &slots[-entry].machine);
        else
            tick_thing(s, &slots[entry].thing);
        count = s->world->turn_count;
        awake = ~*sleep_word(s, first) & ~(sleep_bit(turn) - 1);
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
    /* Whatever is spawned joins the end of the order, and so has its first turn in the same tic. */
    for (int32_t first = 0; first < w->turn_count; first += TURNS_PER_WORD)
        take_turns_from(s, first);
    s->acting = 0;
    w->campaign.animation_time = w->time;
    tick_walls(s);
    respawn_items(s);
    w->time++;
}
