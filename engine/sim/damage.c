#include "sim/damage.h"

#include "sim/blocks.h"
#include "sim/geometry.h"
#include "sim/sight.h"
#include "sim/sleep.h"
#include "sim/specials/sector_effects.h"
#include "sim/thing.h"
#include "sim/weapon.h"

enum { UNSTOPPABLE_DAMAGE = 1000, GRUDGE_TICS = 100, MAX_DAMAGE_FLASH = 100 };

static void keep_score(sim *s, const thing *victim, const thing *culprit) {
    int32_t killer = culprit ? culprit->player : TP_NONE;
    if (victim->flags & FLAG_COUNTS_AS_KILL) {
        if (killer != TP_NONE || !s->netgame)
            player_number(s, max_int(killer, 0))->score.kills++;
        else if (!s->settings.deathmatch)
            s->world->unclaimed_kills++;
    }
    int32_t fragger = culprit ? killer : victim->player;
    if (victim->player != TP_NONE && fragger != TP_NONE)
        player_number(s, fragger)->score.frags[victim->player]++;
}

static void drop_loot(sim *s, const thing *victim) {
    static const thing_type loot[THING_SS_GUARD + 1] = {
        [THING_ZOMBIEMAN] = THING_CLIP,
        [THING_SS_GUARD] = THING_CLIP,
        [THING_SHOTGUNNER] = THING_SHOTGUN,
        [THING_CHAINGUNNER] = THING_CHAINGUN,
    };
    if (victim->type < (int32_t)COUNT_OF(loot) && loot[victim->type])
        spawn_thing(s, loot[victim->type], position_of(victim), ON_FLOOR)->flags |= FLAG_DROPPED;
}

static void kill_thing(sim *s, thing *victim, const thing *culprit) {
    victim->flags &= ~(FLAG_SHOOTABLE | FLAG_FLOATS | FLAG_CHARGING);
    if (victim->type != THING_LOST_SOUL)
        victim->flags &= ~FLAG_NO_GRAVITY;
    victim->flags |= FLAG_CORPSE | FLAG_DROPS_OFF;
    victim->height >>= 2;
    keep_score(s, victim, culprit);
    player *p = player_of(s, victim);
    if (p) {
        victim->flags &= ~FLAG_SOLID;
        p->life = LIFE_DEAD;
        lower_weapon(s, p);
    }
    const thing_def *def = def_of(s, victim);
    bool gibbed = victim->health < wrap_neg(def->health) && def->gib_frame;
    enter_frame(s, victim, gibbed ? def->gib_frame : def->death_frame);
    hasten_frame(s, victim, 3);
    drop_loot(s, victim);
}

static void knock_back(sim *s, thing *victim, const thing *weapon, int32_t damage) {
    tp_angle away = bearing(weapon, victim);
    tp_fixed force =
        sim_divide(s, wrap_mul(damage, UNIT / 8 * 100), def_of(s, victim)->mass, "a thing's mass");
    /* Something killed by a light blow from far below may topple forwards. */
    if (damage < 40 && damage > victim->health && wrap_sub(victim->z, weapon->z) > 64 * UNIT &&
        (roll(s) & 1))
        push_thing(victim, wrap_mul(force, 4), away + ANGLE_180);
    else
        push_thing(victim, force, away);
}

static bool wields_chainsaw(const sim *s, const thing *t) {
    return t && t->player != TP_NONE && player_of(s, t)->ready_weapon == WEAPON_CHAINSAW;
}

/* Returns what gets through the armour. */
static int32_t hurt_player(sim *s, player *p, const thing *culprit, int32_t damage) {
    if (p->armor_class) {
        int32_t absorbed = damage / (p->armor_class == 1 ? 3 : 2);
        if (p->armor <= absorbed) {
            absorbed = p->armor;
            p->armor_class = 0;
        }
        p->armor = wrap_sub(p->armor, absorbed);
        damage = wrap_sub(damage, absorbed);
    }
    p->health = max_int(wrap_sub(p->health, damage), 0);
    p->attacker = id_of(s, culprit);
    p->damage_flash = min_int(wrap_add(p->damage_flash, damage), MAX_DAMAGE_FLASH);
    return damage;
}

static void react(sim *s, thing *victim, const thing *culprit) {
    const thing_def *def = def_of(s, victim);
    if (roll(s) < def->pain_chance && !(victim->flags & FLAG_CHARGING)) {
        victim->flags |= FLAG_JUST_HIT;
        enter_frame(s, victim, def->pain_frame);
    }
    victim->reaction_time = 0;
    if (!culprit || culprit->type == THING_ARCH_VILE ||
        (culprit == victim && !s->rules.things_can_target_themselves) ||
        (victim->grudge && victim->type != THING_ARCH_VILE))
        return;
    victim->target = id_of(s, culprit);
    victim->grudge = GRUDGE_TICS;
    if (victim->frame == def->spawn_frame && def->see_frame)
        enter_frame(s, victim, def->see_frame);
}

void damage_thing(sim *s, thing *victim, const thing *weapon, const thing *culprit,
                  int32_t damage) {
    if (!(victim->flags & FLAG_SHOOTABLE) || victim->health <= 0)
        return;
    wake(s, victim);
    if (victim->flags & FLAG_CHARGING)
        victim->speed_x = victim->speed_y = victim->speed_z = 0;
    player *p = player_of(s, victim);
    if (p && s->settings.skill == SKILL_BABY)
        damage >>= 1;
    if (weapon && !(victim->flags & FLAG_NO_CLIP) && !wields_chainsaw(s, culprit))
        knock_back(s, victim, weapon, damage);
    if (p) {
        if (s->sectors[victim->sector].special == SECTOR_DEADLY_EXIT)
            damage = min_int(damage, victim->health - 1);
        if (damage < UNSTOPPABLE_DAMAGE && is_invulnerable(p))
            return;
        damage = hurt_player(s, p, culprit, damage);
    }
    victim->health = wrap_sub(victim->health, damage);
    if (victim->health <= 0)
        kill_thing(s, victim, culprit);
    else
        react(s, victim, culprit);
}

static bool catch_in_blast(sim *s, thing *t, void *) {
    const blast *b = &s->blast;
    if (!(t->flags & FLAG_SHOOTABLE) || t->type == THING_CYBERDEMON || t->type == THING_MASTERMIND)
        return true;
    tp_fixed apart =
        max_int(wrap_abs(wrap_sub(t->x, b->centre->x)), wrap_abs(wrap_sub(t->y, b->centre->y)));
    int32_t distance = max_int(wrap_sub(apart, t->radius) >> FRACTION_BITS, 0);
    if (distance < b->damage && can_see(s, t, b->centre))
        damage_thing(s, t, b->centre, b->owner, b->damage - distance);
    return true;
}

/* Row by row, unlike every other search, and with no margin for things' radii. */
void explode_around(sim *s, thing *centre, thing *owner, int32_t damage) {
    tp_box reach = box_around(position_of(centre), to_fixed(damage));
    tp_box cells = cells_around(s, &reach, 0);
    s->blast = (blast){centre, owner, damage};
    for (int32_t y = cells.bottom; y <= cells.top; y++)
        visit_cells(s, (tp_box){y, y, cells.left, cells.right}, catch_in_blast, nullptr);
}
