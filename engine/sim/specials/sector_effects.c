#include "sim/specials/sector_effects.h"

#include "sim/damage.h"
#include "sim/specials/door.h"
#include "sim/specials/light.h"

enum { HURT_PERIOD = 32, SUIT_LEAK_CHANCE = 5, EXIT_HEALTH = 10 };

static void start_sector_effect(sim *s, int32_t sector) {
    int32_t special = s->sectors[sector].special;
    switch (special) {
    case SECTOR_FLASH:
        start_flash(s, sector);
        break;
    case SECTOR_FAST_STROBE:
    case SECTOR_FAST_STROBE_IN_STEP:
        start_strobe(s, sector, FAST_STROBE, special == SECTOR_FAST_STROBE_IN_STEP);
        break;
    case SECTOR_SLOW_STROBE:
    case SECTOR_SLOW_STROBE_IN_STEP:
        start_strobe(s, sector, SLOW_STROBE, special == SECTOR_SLOW_STROBE_IN_STEP);
        break;
    case SECTOR_STROBE_AND_HURT:
        start_strobe(s, sector, FAST_STROBE, false);
        s->sectors[sector].special = special;
        break;
    case SECTOR_GLOW:
        start_glow(s, sector);
        break;
    case SECTOR_FLICKER:
        start_flicker(s, sector);
        break;
    case SECTOR_CLOSES_LATER:
    case SECTOR_OPENS_LATER:
        (special == SECTOR_OPENS_LATER ? open_door_later : close_door_later)(s, sector);
        s->sectors[sector].special = 0;
        break;
    default:
        s->world->secrets += special == SECTOR_SECRET;
    }
}

void start_sector_effects(sim *s) {
    for (int32_t sector = 0; sector < s->level.map.sector_count; sector++)
        start_sector_effect(s, sector);
}

static void burn(sim *s, thing *body, int32_t damage) {
    if (s->world->time % HURT_PERIOD == 0)
        damage_thing(s, body, nullptr, nullptr, damage);
}

void feel_sector(sim *s, player *p, thing *body) {
    int32_t *special = &s->sectors[body->sector].special;
    if (!*special || body->z != s->planes[body->sector].floor)
        return;
    bool suited = p->powers[POWER_RADIATION_SUIT];
    switch (*special) {
    case SECTOR_NUKAGE:
    case SECTOR_SLIME:
        if (!suited)
            burn(s, body, *special == SECTOR_SLIME ? 10 : 5);
        break;
    case SECTOR_STROBE_AND_HURT:
    case SECTOR_LAVA:
        if (!suited || roll(s) < SUIT_LEAK_CHANCE)
            burn(s, body, 20);
        break;
    case SECTOR_SECRET:
        p->score.secrets++;
        *special = 0;
        break;
    case SECTOR_DEADLY_EXIT:
        p->cheats &= ~CHEAT_GOD;
        burn(s, body, 20);
        if (p->health <= EXIT_HEALTH)
            s->world->exit = EXIT_NORMAL;
        break;
    default:
        if (!s->world->met_unknown_special)
            sim_report(s, "unknown-sector-special",
                       "a player stands in sector %d, whose special %d stops the original",
                       body->sector, *special);
        s->world->met_unknown_special = true;
    }
}
