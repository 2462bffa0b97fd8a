#include "sim/pickup.h"

#include "sim/sleep.h"
#include "sim/thing.h"
#include "sim/weapon.h"

enum { FULL_HEALTH = 100, BONUS_FLASH = 6, ARMOR_PER_CLASS = 100 };

typedef enum item_kind {
    ITEM_UNKNOWN,
    ITEM_AMMO,
    ITEM_WEAPON,
    ITEM_KEY,
    ITEM_POWER,
    ITEM_HEALTH,
    ITEM_HEALTH_BONUS,
    ITEM_SOULSPHERE,
    ITEM_MEGASPHERE,
    ITEM_GREEN_ARMOR,
    ITEM_BLUE_ARMOR,
    ITEM_ARMOR_BONUS,
    ITEM_BACKPACK,
} item_kind;

typedef struct item_def {
    item_kind kind;
    int32_t which, amount; /* clips, seconds or health */
    bool less_if_dropped;
} item_def;

static const item_def items[SPRITE_COUNT] = {
    [SPRITE_CLIP] = {ITEM_AMMO, AMMO_BULLETS, 1, true},
    [SPRITE_AMMO] = {ITEM_AMMO, AMMO_BULLETS, 5, false},
    [SPRITE_SHEL] = {ITEM_AMMO, AMMO_SHELLS, 1, false},
    [SPRITE_SBOX] = {ITEM_AMMO, AMMO_SHELLS, 5, false},
    [SPRITE_CELL] = {ITEM_AMMO, AMMO_CELLS, 1, false},
    [SPRITE_CELP] = {ITEM_AMMO, AMMO_CELLS, 5, false},
    [SPRITE_ROCK] = {ITEM_AMMO, AMMO_ROCKETS, 1, false},
    [SPRITE_BROK] = {ITEM_AMMO, AMMO_ROCKETS, 5, false},
    [SPRITE_SHOT] = {ITEM_WEAPON, WEAPON_SHOTGUN, .less_if_dropped = true},
    [SPRITE_SGN2] = {ITEM_WEAPON, WEAPON_SUPER_SHOTGUN, .less_if_dropped = true},
    [SPRITE_MGUN] = {ITEM_WEAPON, WEAPON_CHAINGUN, .less_if_dropped = true},
    [SPRITE_LAUN] = {ITEM_WEAPON, .which = WEAPON_ROCKET_LAUNCHER},
    [SPRITE_PLAS] = {ITEM_WEAPON, .which = WEAPON_PLASMA_RIFLE},
    [SPRITE_BFUG] = {ITEM_WEAPON, .which = WEAPON_BFG},
    [SPRITE_CSAW] = {ITEM_WEAPON, .which = WEAPON_CHAINSAW},
    [SPRITE_BKEY] = {ITEM_KEY, .which = KEY_BLUE},
    [SPRITE_YKEY] = {ITEM_KEY, .which = KEY_YELLOW},
    [SPRITE_RKEY] = {ITEM_KEY, .which = KEY_RED},
    [SPRITE_BSKU] = {ITEM_KEY, .which = KEY_COLOURS + KEY_BLUE},
    [SPRITE_YSKU] = {ITEM_KEY, .which = KEY_COLOURS + KEY_YELLOW},
    [SPRITE_RSKU] = {ITEM_KEY, .which = KEY_COLOURS + KEY_RED},
    [SPRITE_PINV] = {ITEM_POWER, POWER_INVULNERABILITY, .amount = 30},
    [SPRITE_PINS] = {ITEM_POWER, POWER_INVISIBILITY, .amount = 60},
    [SPRITE_SUIT] = {ITEM_POWER, POWER_RADIATION_SUIT, .amount = 60},
    [SPRITE_PVIS] = {ITEM_POWER, POWER_GOGGLES, .amount = 120},
    [SPRITE_PSTR] = {ITEM_POWER, .which = POWER_BERSERK},
    [SPRITE_PMAP] = {ITEM_POWER, .which = POWER_AREA_MAP},
    [SPRITE_STIM] = {ITEM_HEALTH, .amount = 10},
    [SPRITE_MEDI] = {ITEM_HEALTH, .amount = 25},
    [SPRITE_BON1] = {.kind = ITEM_HEALTH_BONUS},
    [SPRITE_SOUL] = {.kind = ITEM_SOULSPHERE},
    [SPRITE_MEGA] = {.kind = ITEM_MEGASPHERE},
    [SPRITE_ARM1] = {.kind = ITEM_GREEN_ARMOR},
    [SPRITE_ARM2] = {.kind = ITEM_BLUE_ARMOR},
    [SPRITE_BON2] = {.kind = ITEM_ARMOR_BONUS},
    [SPRITE_BPAK] = {.kind = ITEM_BACKPACK},
};

/* A player who had run out and holds something feeble switches to what uses the new ammo. */
static void switch_for_ammo(player *p, int32_t ammo) {
    static const weapon_kind users[AMMO_KINDS] = {WEAPON_CHAINGUN, WEAPON_SHOTGUN,
                                                  WEAPON_PLASMA_RIFLE, WEAPON_ROCKET_LAUNCHER};
    bool beats_pistol = ammo == AMMO_SHELLS || ammo == AMMO_CELLS;
    if (p->ready_weapon != WEAPON_FIST && !(beats_pistol && p->ready_weapon == WEAPON_PISTOL))
        return;
    if (owns_weapon(p, users[ammo]))
        p->next_weapon = (int32_t)users[ammo];
    else if (ammo == AMMO_BULLETS)
        p->next_weapon = WEAPON_PISTOL;
}

/* No clips means half of one. */
static bool give_ammo(sim *s, player *p, int32_t ammo, int32_t clips) {
    if (ammo == AMMO_UNLIMITED)
        return false;
    if (ammo < 0 || ammo > AMMO_KINDS)
        sim_stop(s, "a weapon that is picked up has ammo type %d, which does not exist", ammo);
    int32_t held = p->ammo[ammo], most = *ammo_counter(p, AMMO_KINDS + ammo);
    if (held == most)
        return false;
    /* The original lets one type too many through, and takes its clip from the table of maxima. */
    const ammo_def *kinds = s->definitions.ammo;
    int32_t per_clip = ammo < AMMO_KINDS ? kinds[ammo].per_clip : kinds[AMMO_BULLETS].maximum;
    int32_t amount = clips ? wrap_mul(clips, per_clip) : per_clip / 2;
    if (s->settings.skill == SKILL_BABY || s->settings.skill == SKILL_NIGHTMARE)
        amount = wrap_mul(amount, 2);
    p->ammo[ammo] = min_int(wrap_add(held, amount), most);
    if (held == 0 && ammo < AMMO_KINDS)
        switch_for_ammo(p, ammo);
    return true;
}

static bool give_weapon(sim *s, player *p, int32_t weapon, bool dropped) {
    int32_t ammo = s->definitions.weapons[weapon].ammo;
    bool is_new = !owns_weapon(p, (weapon_kind)weapon);
    bool stays = s->netgame && s->settings.deathmatch != 2 && !dropped;
    if (stays && !is_new)
        return false;
    p->weapons |= 1 << weapon;
    bool gave_ammo = give_ammo(s, p, ammo, dropped ? 1 : stays && s->settings.deathmatch ? 5 : 2);
    if (is_new)
        p->next_weapon = weapon;
    if (stays)
        p->bonus_flash += BONUS_FLASH;
    return !stays && (is_new || gave_ammo);
}

static bool give_key(sim *s, player *p, int32_t key) {
    if (!(p->keys & 1 << key))
        p->bonus_flash = BONUS_FLASH;
    p->keys |= 1 << key;
    return !s->netgame;
}

static bool add_health(sim *s, player *p, int32_t amount, int32_t most) {
    body_of(s, p)->health = p->health = min_int(wrap_add(p->health, amount), most);
    return true;
}

static bool heal(sim *s, player *p, int32_t amount) {
    return p->health < FULL_HEALTH && add_health(s, p, amount, FULL_HEALTH);
}

static bool give_armor(player *p, int32_t armor_class) {
    int32_t points = wrap_mul(armor_class, ARMOR_PER_CLASS);
    if (p->armor >= points)
        return false;
    p->armor = points;
    p->armor_class = armor_class;
    return true;
}

static bool give_armor_bonus(sim *s, player *p) {
    p->armor = wrap_add(p->armor, 1);
    if (s->rules.armor_bonus_is_capped)
        p->armor = min_int(p->armor, s->definitions.misc.max_armor);
    if (!p->armor_class)
        p->armor_class = 1;
    return true;
}

static bool give_megasphere(sim *s, player *p) {
    body_of(s, p)->health = p->health = s->definitions.misc.megasphere_health;
    give_armor(p, 2);
    return true;
}

static bool give_power(sim *s, player *p, int32_t kind, int32_t seconds) {
    if (kind == POWER_AREA_MAP && p->powers[kind])
        return false;
    p->powers[kind] = seconds ? seconds * TP_TICS_PER_SECOND : 1;
    if (kind == POWER_INVISIBILITY)
        body_of(s, p)->flags |= FLAG_FUZZY;
    if (kind == POWER_BERSERK) {
        heal(s, p, FULL_HEALTH);
        if (p->ready_weapon != WEAPON_FIST)
            p->next_weapon = WEAPON_FIST;
    }
    return true;
}

static bool give_backpack(sim *s, player *p) {
    for (int32_t ammo = 0; ammo < AMMO_KINDS; ammo++) {
        if (!p->backpack)
            p->ammo[AMMO_KINDS + ammo] = wrap_mul(p->ammo[AMMO_KINDS + ammo], 2);
        give_ammo(s, p, ammo, 1);
    }
    p->backpack = true;
    return true;
}

/* Returns whether the item is used up. */
static bool give_item(sim *s, player *p, const item_def *def, bool dropped) {
    const misc_def *misc = &s->definitions.misc;
    switch (def->kind) {
    case ITEM_AMMO:
        return give_ammo(s, p, def->which, dropped ? 0 : def->amount);
    case ITEM_WEAPON:
        return give_weapon(s, p, def->which, dropped);
    case ITEM_KEY:
        return give_key(s, p, def->which);
    case ITEM_POWER:
        return give_power(s, p, def->which, def->amount);
    case ITEM_HEALTH:
        return heal(s, p, def->amount);
    case ITEM_HEALTH_BONUS:
        return add_health(s, p, 1, misc->max_health);
    case ITEM_SOULSPHERE:
        return add_health(s, p, misc->soulsphere_health, misc->max_soulsphere);
    case ITEM_MEGASPHERE:
        return give_megasphere(s, p);
    case ITEM_GREEN_ARMOR:
        return give_armor(p, misc->green_armor_class);
    case ITEM_BLUE_ARMOR:
        return give_armor(p, misc->blue_armor_class);
    case ITEM_ARMOR_BONUS:
        return give_armor_bonus(s, p);
    default:
        return give_backpack(s, p);
    }
}

/* It has been counted, so the tally stays within 100%. */
static void drop_from_ceiling(sim *s, thing *item) {
    wake(s, item);
    item->z = max_int(wrap_sub(item->ceiling, item->height), item->floor);
    item->speed_z = 0;
    item->flags &= ~(FLAG_COUNTS_AS_ITEM | FLAG_NO_GRAVITY);
}

static int32_t sprite_of(const sim *s, const thing *item) {
    return s->definitions.frames[shown_frame(item)].sprite;
}

static const item_def *item_def_of(const sim *s, const thing *item) {
    static const item_def unknown = {.kind = ITEM_UNKNOWN};
    int32_t sprite = sprite_of(s, item);
    return sprite >= 0 && sprite < SPRITE_COUNT ? &items[sprite] : &unknown;
}

void touch_item(sim *s, thing *item, thing *toucher) {
    tp_fixed above = wrap_sub(item->z, toucher->z);
    if (above > toucher->height || above < -8 * UNIT || toucher->health <= 0)
        return;
    player *p = player_of(s, toucher);
    const item_def *def = item_def_of(s, item);
    if (def->kind == ITEM_MEGASPHERE && s->edition != TP_EDITION_COMMERCIAL)
        return;
    if (!p)
        sim_stop(s, "a thing of type %d picks up an item, but is no player", toucher->type);
    if (def->kind == ITEM_UNKNOWN)
        sim_stop(s, "a thing of type %d is picked up, but sprite %d is no item's", item->type,
                 sprite_of(s, item));
    if (!give_item(s, p, def, def->less_if_dropped && (item->flags & FLAG_DROPPED)))
        return;
    p->score.items += (item->flags & FLAG_COUNTS_AS_ITEM) != 0;
    if (s->rules.falling_items)
        drop_from_ceiling(s, item);
    else
        remove_thing(s, item);
    p->bonus_flash += BONUS_FLASH;
}

int32_t keys_in_item(const sim *s, const thing *item) {
    const item_def *def = item_def_of(s, item);
    return def->kind == ITEM_KEY ? 1 << def->which : 0;
}

bool item_would_help(const sim *s, const player *p, const thing *item) {
    const item_def *def = item_def_of(s, item);
    switch (def->kind) {
    case ITEM_AMMO:
        return p->ammo[def->which] < p->ammo[AMMO_KINDS + def->which] / 4;
    case ITEM_WEAPON:
        return !owns_weapon(p, (weapon_kind)def->which);
    case ITEM_POWER:
        return def->which != POWER_AREA_MAP && def->which != POWER_GOGGLES;
    case ITEM_HEALTH:
        return p->health <= FULL_HEALTH - def->amount;
    case ITEM_GREEN_ARMOR:
    case ITEM_BLUE_ARMOR:
        return p->armor < ARMOR_PER_CLASS / 2;
    default:
        return def->kind == ITEM_SOULSPHERE || def->kind == ITEM_MEGASPHERE;
    }
}
