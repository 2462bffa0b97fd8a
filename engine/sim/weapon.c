#include "sim/weapon.h"

#include "sim/actions.h"
#include "sim/gunfire.h"
#include "sim/noise.h"
#include "sim/thing.h"

enum { RAISED = 32 * UNIT, LOWERED = 128 * UNIT, SWITCH_SPEED = 6 * UNIT };

const int32_t *ammo_counter(const player *p, int32_t ammo) {
    if ((size_t)ammo < COUNT_OF(p->ammo))
        return &p->ammo[ammo];
    /* What follows the maxima in the original's record. */
    const int32_t *const beyond[] = {&p->attack_held, &p->use_held,    &p->cheats,       &p->refire,
                                     &p->score.kills, &p->score.items, &p->score.secrets};
    size_t past = (size_t)ammo - COUNT_OF(p->ammo);
    return past < COUNT_OF(beyond) ? beyond[past] : nullptr;
}

int32_t *ready_ammo(sim *s, player *p) {
    int32_t ammo = ready_weapon_def(s, p)->ammo;
    const int32_t *counter = ammo_counter(p, ammo);
    if (!counter)
        sim_stop(s, "weapon %d has ammo type %d, which does not exist", p->ready_weapon, ammo);
    return (int32_t *)counter;
}

void raise_weapon(sim *s, player *p) {
    p->next_weapon = WEAPON_UNCHANGED;
    p->gun.y = LOWERED;
    show_overlay(s, p, &p->gun, ready_weapon_def(s, p)->raise_frame);
}

void lower_weapon(sim *s, player *p) {
    show_overlay(s, p, &p->gun, ready_weapon_def(s, p)->lower_frame);
}

static bool edition_has(const sim *s, weapon_kind weapon) {
    if (weapon == WEAPON_SUPER_SHOTGUN)
        return s->edition == TP_EDITION_COMMERCIAL;
    return s->edition != TP_EDITION_SHAREWARE ||
           (weapon != WEAPON_PLASMA_RIFLE && weapon != WEAPON_BFG);
}

static bool can_draw(const sim *s, const player *p, weapon_kind weapon) {
    return owns_weapon(p, weapon) && edition_has(s, weapon);
}

void request_weapon(const sim *s, player *p, weapon_kind weapon) {
    weapon_kind ready = (weapon_kind)p->ready_weapon;
    if (weapon == WEAPON_FIST && owns_weapon(p, WEAPON_CHAINSAW) &&
        !(ready == WEAPON_CHAINSAW && p->powers[POWER_BERSERK]))
        weapon = WEAPON_CHAINSAW;
    if (weapon == WEAPON_SHOTGUN && can_draw(s, p, WEAPON_SUPER_SHOTGUN) &&
        ready != WEAPON_SUPER_SHOTGUN)
        weapon = WEAPON_SUPER_SHOTGUN;
    if (weapon != ready && can_draw(s, p, weapon))
        p->next_weapon = (int32_t)weapon;
}

/* By the original ammo types, whatever a patch says. */
static weapon_kind best_loaded_weapon(const sim *s, const player *p) {
    static const struct {
        weapon_kind weapon;
        ammo_kind ammo;
        int32_t more_than; /* 0 lets a negative count pass too */
    } choices[] = {
        {WEAPON_PLASMA_RIFLE, AMMO_CELLS, 0},      {WEAPON_SUPER_SHOTGUN, AMMO_SHELLS, 2},
        {WEAPON_CHAINGUN, AMMO_BULLETS, 0},        {WEAPON_SHOTGUN, AMMO_SHELLS, 0},
        {WEAPON_PISTOL, AMMO_BULLETS, 0},          {WEAPON_CHAINSAW, AMMO_UNLIMITED, 0},
        {WEAPON_ROCKET_LAUNCHER, AMMO_ROCKETS, 0}, {WEAPON_BFG, AMMO_CELLS, 40},
    };
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        int32_t held = choices[i].ammo == AMMO_UNLIMITED ? 1 : p->ammo[choices[i].ammo];
        if (can_draw(s, p, choices[i].weapon) &&
            (choices[i].more_than ? held > choices[i].more_than : held != 0))
            return choices[i].weapon;
    }
    return WEAPON_FIST;
}

/* Starts a change of weapon if there is too little for a shot. */
static bool check_ammo(sim *s, player *p) {
    int32_t needed = p->ready_weapon == WEAPON_BFG             ? s->definitions.misc.bfg_cells
                     : p->ready_weapon == WEAPON_SUPER_SHOTGUN ? 2
                                                               : 1;
    if (ready_weapon_def(s, p)->ammo == AMMO_UNLIMITED || *ready_ammo(s, p) >= needed)
        return true;
    p->next_weapon = (int32_t)best_loaded_weapon(s, p);
    lower_weapon(s, p);
    return false;
}

static void pull_trigger(sim *s, player *p) {
    if (!check_ammo(s, p))
        return;
    enter_frame(s, body_of(s, p), FRAME_PLAYER_AIM);
    show_overlay(s, p, &p->gun, ready_weapon_def(s, p)->attack_frame);
    make_noise(s, body_of(s, p));
}

static bool must_put_away(const player *p) {
    return p->next_weapon != WEAPON_UNCHANGED || !p->health;
}

static void hold_ready(sim *s, player *p, overlay *layer) {
    thing *body = body_of(s, p);
    if (body->frame == FRAME_PLAYER_AIM || body->frame == FRAME_PLAYER_FIRE)
        enter_frame(s, body, FRAME_PLAYER_STAND);
    if (must_put_away(p)) {
        lower_weapon(s, p);
        return;
    }
    bool needs_new_press =
        p->ready_weapon == WEAPON_ROCKET_LAUNCHER || p->ready_weapon == WEAPON_BFG;
    if (!(p->buttons & TP_BUTTON_ATTACK)) {
        p->attack_held = false;
    } else if (!p->attack_held || !needs_new_press) {
        p->attack_held = true;
        pull_trigger(s, p);
        return;
    }
    tp_angle phase = (tp_angle)s->world->time << 26; /* a swing takes 64 tics */
    layer->x = UNIT + fixed_mul(p->bob, cosine(phase));
    layer->y = RAISED + fixed_mul(p->bob, sine(phase % ANGLE_180));
}

static void refire(sim *s, player *p) {
    if ((p->buttons & TP_BUTTON_ATTACK) && !must_put_away(p)) {
        p->refire++;
        pull_trigger(s, p);
    } else {
        p->refire = 0;
        check_ammo(s, p);
    }
}

static void sink(sim *s, player *p, overlay *layer) {
    layer->y = wrap_add(layer->y, SWITCH_SPEED);
    if (layer->y < LOWERED)
        return;
    if (p->life == LIFE_DEAD) {
        layer->y = LOWERED;
    } else if (!p->health) {
        show_overlay(s, p, &p->gun, FRAME_NONE);
    } else {
        if (p->next_weapon == WEAPON_UNCHANGED)
            sim_report(s, "weapon-lost", "frame %d puts the weapon away with no other to take out",
                       layer->frame);
        p->ready_weapon = p->next_weapon;
        raise_weapon(s, p);
    }
}

static void rise(sim *s, player *p, overlay *layer) {
    layer->y = max_int(wrap_sub(layer->y, SWITCH_SPEED), RAISED);
    if (layer->y == RAISED)
        show_overlay(s, p, &p->gun, ready_weapon_def(s, p)->ready_frame);
}

static void run_weapon_action(sim *s, player *p, overlay *layer, action act) {
    switch (act) {
    case ACTION_NONE:
    case ACTION_SOUND:
        break;
    case ACTION_BRAIN_AWAKE: /* these never look at who acts, so patches give them to weapons */
    case ACTION_BRAIN_DEATH:
        run_thing_action(s, body_of(s, p), act);
        break;
    case ACTION_LIGHT_OFF:
    case ACTION_LIGHT_LOW:
    case ACTION_LIGHT_HIGH:
        p->extra_light = (int32_t)(act - ACTION_LIGHT_OFF);
        break;
    case ACTION_WEAPON_READY:
        hold_ready(s, p, layer);
        break;
    case ACTION_LOWER:
        sink(s, p, layer);
        break;
    case ACTION_RAISE:
        rise(s, p, layer);
        break;
    case ACTION_REFIRE:
        refire(s, p);
        break;
    case ACTION_CHECK_AMMO:
        check_ammo(s, p);
        break;
    default:
        fire_weapon(s, p, layer, act);
    }
}

void show_overlay(sim *s, player *p, overlay *layer, int32_t frame) {
    for (;;) {
        const frame_def *def = frame_numbered(s, frame);
        layer->frame = frame;
        if (frame == FRAME_NONE)
            return;
        layer->tics = def->tics;
        if (s->definitions.weapon_offsets[frame].x) {
            layer->x = to_fixed(s->definitions.weapon_offsets[frame].x);
            layer->y = to_fixed(s->definitions.weapon_offsets[frame].y);
        }
        begin_action(s, frame);
        run_weapon_action(s, p, layer, (action)def->action);
        end_action(s);
        if (layer->frame == FRAME_NONE || layer->tics)
            return;
        frame = s->definitions.frames[layer->frame].next;
    }
}

static void tick_overlay(sim *s, player *p, overlay *layer) {
    if (layer->frame == FRAME_NONE || layer->tics == -1)
        return;
    layer->tics = wrap_sub(layer->tics, 1);
    if (layer->tics == 0)
        show_overlay(s, p, layer, s->definitions.frames[layer->frame].next);
}

void tick_weapon(sim *s, player *p) {
    tick_overlay(s, p, &p->gun);
    tick_overlay(s, p, &p->flash);
    p->flash.x = p->gun.x;
    p->flash.y = p->gun.y;
}
