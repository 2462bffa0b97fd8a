#include "sim/gunfire.h"

#include "sim/damage.h"
#include "sim/geometry.h"
#include "sim/hitscan.h"
#include "sim/missile.h"
#include "sim/storage.h"
#include "sim/thing.h"
#include "sim/weapon.h"

enum { BFG_RAYS = 40, BFG_DICE = 15, BULLET_DAMAGE = 5 };

static void spend_ammo(sim *s, player *p, int32_t amount) {
    int32_t *held = ready_ammo(s, p);
    *held = wrap_sub(*held, amount);
}

static void show_flash(sim *s, player *p, int32_t variant) {
    show_overlay(s, p, &p->flash, wrap_add(ready_weapon_def(s, p)->flash_frame, variant));
}

/* Returns what it was aimed at. */
static const thing *strike(sim *s, thing *body, tp_fixed range, int32_t strength) {
    int32_t damage = strength * roll_die(s, 10);
    tp_angle angle = body->angle + (tp_angle)roll_spread(s, 18);
    shoot(s, body, angle, range, aim_at(s, body, angle, range), damage);
    return s->shot.victim;
}

static void punch(sim *s, const player *p, thing *body) {
    const thing *victim = strike(s, body, MELEE_RANGE, p->powers[POWER_BERSERK] ? 20 : 2);
    if (victim)
        body->angle = bearing(body, victim);
}

/* The saw drags the player into its victim, and overshoots, which shakes the view. */
static void saw(sim *s, thing *body) {
    const tp_angle nudge = ANGLE_90 / 20, overshoot = ANGLE_90 / 21;
    const thing *victim = strike(s, body, MELEE_RANGE + 1, 2);
    if (!victim)
        return;
    tp_angle goal = bearing(body, victim), left = goal - body->angle;
    if (left > ANGLE_180)
        body->angle = 0 - left > nudge ? goal + overshoot : body->angle - nudge;
    else
        body->angle = left > nudge ? goal - overshoot : body->angle + nudge;
    body->flags |= FLAG_JUST_ATTACKED;
}

typedef struct volley {
    int32_t ammo, pellets;
    int spread_bits;
    bool first_is_accurate, spreads_vertically;
} volley;

static const volley bullet = {1, 1, 18, .first_is_accurate = true};
static const volley shell = {1, 7, .spread_bits = 18};
static const volley both_barrels = {2, 20, 19, .spreads_vertically = true};

/* A chaingun's flash goes by the frame that its layer shows once the player has posed. */
static void fire_volley(sim *s, player *p, const volley *v, const overlay *chaingun) {
    thing *body = body_of(s, p);
    enter_frame(s, body, FRAME_PLAYER_FIRE);
    spend_ammo(s, p, v->ammo);
    show_flash(s, p, chaingun ? chaingun->frame - FRAME_CHAINGUN_FIRE : 0);
    s->shot.bullet_slope = aim_widely(s, body, &(tp_angle){});
    for (int32_t i = 0; i < v->pellets; i++) {
        int32_t damage = BULLET_DAMAGE * roll_die(s, 3);
        tp_angle angle = body->angle;
        if (p->refire || !v->first_is_accurate)
            angle += (tp_angle)roll_spread(s, v->spread_bits);
        tp_fixed tilt = v->spreads_vertically ? roll_spread(s, 5) : 0;
        shoot(s, body, angle, BULLET_RANGE, wrap_add(s->shot.bullet_slope, tilt), damage);
    }
}

void fire_weapon(sim *s, player *p, const overlay *layer, action act) {
    thing *body = body_of(s, p);
    switch (act) {
    case ACTION_GUN_FLASH:
        enter_frame(s, body, FRAME_PLAYER_FIRE);
        show_flash(s, p, 0);
        break;
    case ACTION_PUNCH:
        punch(s, p, body);
        break;
    case ACTION_SAW:
        saw(s, body);
        break;
    case ACTION_FIRE_PISTOL:
        fire_volley(s, p, &bullet, nullptr);
        break;
    case ACTION_FIRE_SHOTGUN:
        fire_volley(s, p, &shell, nullptr);
        break;
    case ACTION_FIRE_SUPER_SHOTGUN:
        fire_volley(s, p, &both_barrels, nullptr);
        break;
    case ACTION_FIRE_CHAINGUN:
        if (*ready_ammo(s, p))
            fire_volley(s, p, &bullet, layer);
        break;
    case ACTION_FIRE_ROCKET:
        spend_ammo(s, p, 1);
        launch_ahead(s, body, THING_ROCKET);
        break;
    case ACTION_FIRE_PLASMA:
        spend_ammo(s, p, 1);
        show_flash(s, p, roll(s) & 1);
        launch_ahead(s, body, THING_PLASMA);
        break;
    case ACTION_FIRE_BFG:
        spend_ammo(s, p, s->definitions.misc.bfg_cells);
        launch_ahead(s, body, THING_BFG_BALL);
        break;
    default:
        sim_stop(s, "frame %d has a thing's action, but a weapon entered it", layer->frame);
    }
}

/* The reference aims from a blank thing in place of a missing owner. If a bullet's blood sprays,
 * that thing is blamed for the bullet, so unlike slot 0 it must be able to become a target. */
static thing *make_stand_in(sim *s) {
    thing *blank = storage_add_thing(s);
    blank->origin = blank->player = TP_NONE;
    storage_remove_thing(s, blank);
    return blank;
}

void spray_bfg(sim *s, thing *ball) {
    thing *stand_in = ball->target ? thing_in(s, 0) : make_stand_in(s);
    for (tp_angle i = 0; i < BFG_RAYS; i++) {
        aim_at(s, ball->target ? thing_in(s, ball->target) : stand_in,
               ball->angle - ANGLE_45 + ANGLE_90 / BFG_RAYS * i, AIM_RANGE);
        thing *victim = s->shot.victim, *owner = thing_or_null(s, ball->target);
        if (!victim)
            continue;
        spawn_thing(s, THING_BFG_HIT, position_of(victim),
                    wrap_add(victim->z, victim->height >> 2));
        int32_t damage = 0;
        for (int die = 0; die < BFG_DICE; die++)
            damage += roll_die(s, 8);
        damage_thing(s, victim, owner, owner, damage);
    }
}
