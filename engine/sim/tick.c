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

static void tick_mover(sim *s, machine *m) {
    if (m->stopped)
        return;
    if (m->kind == MACHINE_DOOR)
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

static void take_turn(sim *s, sleepers *word, int32_t turn) {
    int32_t entry = s->order[turn];
    bool counts = true;
    s->turn = turn;
    s->acting = entry;
    if (entry >= 0) {
        thing *t = thing_in(s, entry);
        tick_thing(s, t);
        counts = may_count(t) && !is_removed(t);
        if (!counts && !may_sleep(s, t))
            return;
    } else if (s->slots[-entry].machine.kind > MACHINE_CEILING) {
        tick_light(s, &s->slots[-entry].machine);
        if (s->slots[-entry].machine.countdown <= 1)
            return;
    } else {
        tick_mover(s, &s->slots[-entry].machine);
        return;
    }
    word->asleep |= sleep_bit(turn);
    if (counts)
        word->counting |= sleep_bit(turn);
}

/* Returns the timers that will run out at their next turn. */
static uint64_t count_timers(sim *s, const int32_t *order, uint64_t counting) {
    slot *slots = s->slots;
    uint64_t due = 0;
    for (; counting; counting &= counting - 1) {
        slot *next = &slots[wrap_abs(order[__builtin_ctzll(counting)])];
        __builtin_prefetch(next + TURNS_PER_WORD); /* for a level that is larger than the caches */
        int32_t left = --next->timer.left;
        due |= counting & (0 - counting) & (0 - (uint64_t)(left == 1));
    }
    return due;
}

/* The turns that share a word of sleepers. Any of them may wake a later one or spawn a new one. */
static void take_turns_from(sim *s, int32_t first) {
    sleepers *word = sleepers_at(s, first);
    uint64_t due = count_timers(s, s->order + first, word->counting);
    s->counted_turns = first + TURNS_PER_WORD;
    for (uint64_t awake = ~word->asleep; awake;) {
        int32_t turn = first + __builtin_ctzll(awake);
        if (turn >= s->world->turn_count)
            break;
        take_turn(s, word, turn);
        due &= ~sleep_bit(turn);
        awake = ~word->asleep & (0 - 2 * sleep_bit(turn));
    }
    s->counted_turns = 0;
    word->asleep &= ~due;
    word->counting &= ~due;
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
