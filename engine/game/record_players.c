#include "game/recorder.h"

/* clang-format off */
#define PLAYER_FIELDS(F) \
    F(life, p->life) F(viewz, p->view_z) F(viewheight, p->view_height) \
    F(deltaviewheight, p->view_rise) F(bob, p->bob) F(health, p->health) F(armor, p->armor) \
    F(armortype, p->armor_class) F(invulnerability, p->powers[POWER_INVULNERABILITY]) \
    F(berserk, p->powers[POWER_BERSERK]) F(invisibility, p->powers[POWER_INVISIBILITY]) \
    F(radsuit, p->powers[POWER_RADIATION_SUIT]) F(map, p->powers[POWER_AREA_MAP]) \
    F(goggles, p->powers[POWER_GOGGLES]) F(keys, p->keys) F(weapons, p->weapons) \
    F(ready, p->ready_weapon) F(pending, p->next_weapon) F(bullets, p->ammo[AMMO_BULLETS]) \
    F(shells, p->ammo[AMMO_SHELLS]) F(cells, p->ammo[AMMO_CELLS]) \
    F(rockets, p->ammo[AMMO_ROCKETS]) F(backpack, p->backpack) F(refire, p->refire) \
    F(kills, p->score.kills) F(items, p->score.items) F(secrets, p->score.secrets) \
    F(frags0, p->score.frags[0]) F(frags1, p->score.frags[1]) F(frags2, p->score.frags[2]) \
    F(frags3, p->score.frags[3]) F(damagecount, p->damage_flash) F(bonuscount, p->bonus_flash) \
    F(extralight, p->extra_light) F(fixedcolormap, p->fixed_colormap) \
    F(gunstate, gun.frame) F(guntics, gun.tics) F(gunx, gun.x) F(guny, gun.y) \
    F(flashstate, p->flash.frame) F(flashtics, p->flash.frame ? p->flash.tics : 0)

#define PLAYER_DETAILS(F) \
    F(body, serial_of(s, p->body)) F(attacker, serial_of(s, p->attacker)) \
    F(attack_held, p->attack_held) F(use_held, p->use_held) \
    F(max_bullets, most[AMMO_BULLETS]) F(max_shells, most[AMMO_SHELLS]) \
    F(max_cells, most[AMMO_CELLS]) F(max_rockets, most[AMMO_ROCKETS]) \
    F(visited_secret, p->visited_secret) F(weapon_x, p->gun.x) F(weapon_y, p->gun.y)

#define PLAYER_CHEATS(F) F(cheats, p->cheats)
/* clang-format on */

void record_players(recorder *r, tp_game *game) {
    const sim *s = &game->sim;
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
        if (!s->settings.in_game[i])
            continue;
        const player *p = player_number(s, i);
        const int32_t *most = p->ammo + AMMO_KINDS;
        overlay gun = p->gun.frame ? p->gun : (overlay){};
        RECORD(r, "player", i, PLAYER_FIELDS);
        if (r->golden)
            RECORD(r, "player-details", i, PLAYER_DETAILS);
        if (r->golden && p->cheats)
            RECORD(r, "player-cheats", i, PLAYER_CHEATS);
    }
}
