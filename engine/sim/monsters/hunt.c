#include "sim/monsters/hunt.h"

#include "sim/geometry.h"
#include "sim/monsters/walk.h"
#include "sim/sight.h"
#include "sim/thing.h"

enum {
    FIRST_VARIED_ALERT = 36,
    LAST_VARIED_ALERT = 40,
    FIRST_VARIED_CRY = 59,
    LAST_VARIED_CRY = 63,
    LOOKS_AT_A_TIME = 2,
};

static bool is_out_of_view(const thing *t, const thing *other) {
    tp_angle off = bearing(t, other) - t->angle;
    return off > ANGLE_90 && off < ANGLE_270 && distance_between(t, other) > MELEE_RANGE;
}

/* The cheap tests go first, unless sight is a trace, whose leftovers count. */
static bool notices(sim *s, const thing *t, const thing *body, bool all_around) {
    if (s->rules.sight_follows_blockmap)
        return can_see(s, t, body) && (all_around || !is_out_of_view(t, body));
    return !sight_is_rejected(s, t, body) && (all_around || !is_out_of_view(t, body)) &&
           can_see(s, t, body);
}

bool find_player(sim *s, thing *t, bool all_around) {
    int32_t last = (t->next_look + TP_MAX_PLAYERS - 1) % TP_MAX_PLAYERS, looks = 0;
    const player *looked_at = nullptr;
    for (;; t->next_look = (t->next_look + 1) % TP_MAX_PLAYERS) {
        if (!s->settings.in_game[t->next_look])
            continue;
        if (looks++ == LOOKS_AT_A_TIME || t->next_look == last)
            return false;
        const player *p = player_number(s, t->next_look);
        if (p != looked_at && p->health > 0 && notices(s, t, body_of(s, p), all_around)) {
            t->target = p->body;
            return true;
        }
        looked_at = p;
    }
}

static bool hears_player(sim *s, thing *t) {
    slot_id heard = s->sectors[t->sector].heard;
    if (!(thing_in(s, heard)->flags & FLAG_SHOOTABLE))
        return false;
    t->target = heard;
    return !(t->flags & FLAG_AMBUSH) || can_see(s, t, thing_in(s, heard));
}

void stand_guard(sim *s, thing *t) {
    t->grudge = 0;
    if (!hears_player(s, t) && !find_player(s, t, false))
        return;
    const thing_def *def = def_of(s, t);
    if (def->see_sound >= FIRST_VARIED_ALERT && def->see_sound <= LAST_VARIED_ALERT)
        roll(s);
    enter_frame(s, t, def->see_frame);
}

void cry_out(sim *s, thing *t) {
    int32_t sound = def_of(s, t)->death_sound;
    if (sound >= FIRST_VARIED_CRY && sound <= LAST_VARIED_CRY)
        roll(s);
}

bool in_melee_range(sim *s, const thing *t) {
    const thing *target = thing_in(s, t->target);
    tp_fixed range = MELEE_RANGE;
    if (s->rules.melee_counts_radius)
        range = wrap_add(range - 20 * UNIT, def_of(s, target)->radius);
    return t->target && distance_between(t, target) < range && can_see(s, t, target);
}

/* Out of 256, and mostly the distance. TP_NONE where it does not even consider a shot. */
static int32_t chance_to_hold_fire(const sim *s, const thing *t, const thing *target) {
    tp_fixed close = def_of(s, t)->melee_frame ? 64 * UNIT : 192 * UNIT;
    int32_t distance = max_int(wrap_sub(distance_between(target, t), close) >> FRACTION_BITS, 0);
    switch (t->type) {
    case THING_ARCH_VILE:
        return distance > 14 * 64 ? TP_NONE : min_int(distance, 200);
    case THING_REVENANT:
        return distance < 196 ? TP_NONE : min_int(distance / 2, 200);
    case THING_CYBERDEMON:
        return min_int(distance / 2, 160);
    case THING_MASTERMIND:
    case THING_LOST_SOUL:
        return min_int(distance / 2, 200);
    default:
        return min_int(distance, 200);
    }
}

static bool wants_to_fire(sim *s, thing *t) {
    const thing *target = thing_in(s, t->target);
    if (!def_of(s, t)->missile_frame || (t->steps && !s->fast_monsters) || !can_see(s, t, target))
        return false;
    if (t->flags & FLAG_JUST_HIT) {
        t->flags &= ~FLAG_JUST_HIT;
        return true;
    }
    int32_t chance = t->reaction_time ? TP_NONE : chance_to_hold_fire(s, t, target);
    return chance != TP_NONE && roll(s) >= chance;
}

static void turn_to_direction(thing *t) {
    if (t->direction == NO_DIRECTION)
        return;
    t->angle &= 7 * ANGLE_45;
    int32_t past = (int32_t)(t->angle - (tp_angle)t->direction * ANGLE_45);
    t->angle += (tp_angle)((past < 0) - (past > 0)) * ANGLE_45;
}

static void pursue(sim *s, thing *t) {
    if (s->netgame && !t->grudge && !can_see(s, t, thing_in(s, t->target)) &&
        find_player(s, t, true))
        return;
    walk_on(s, t);
    if (def_of(s, t)->active_sound)
        roll(s);
}

void chase(sim *s, thing *t) {
    const thing_def *def = def_of(s, t);
    const thing *target = thing_in(s, t->target);
    t->reaction_time = wrap_sub(t->reaction_time, t->reaction_time != 0);
    if (t->grudge)
        t->grudge = s->rules.grudge_ends_with_death && target->health <= 0 ? 0 : t->grudge - 1;
    turn_to_direction(t);

    if (!(target->flags & FLAG_SHOOTABLE)) {
        if (!find_player(s, t, true))
            enter_frame(s, t, def->spawn_frame);
    } else if (t->flags & FLAG_JUST_ATTACKED) {
        t->flags &= ~FLAG_JUST_ATTACKED;
        if (!s->fast_monsters)
            choose_direction(s, t);
    } else if (def->melee_frame && in_melee_range(s, t)) {
        enter_frame(s, t, def->melee_frame);
    } else if (wants_to_fire(s, t)) {
        enter_frame(s, t, def->missile_frame);
        t->flags |= FLAG_JUST_ATTACKED;
    } else {
        pursue(s, t);
    }
}
