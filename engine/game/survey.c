#include "ticproof/survey.h"

#include "game/flow.h"
#include "sim/geometry.h"
#include "sim/monsters/boss.h"
#include "sim/pickup.h"
#include "sim/sight.h"
#include "sim/specials/door.h"
#include "sim/specials/line_table.h"
#include "sim/specials/mover.h"
#include "sim/specials/neighbours.h"
#include "sim/specials/sector_effects.h"
#include "sim/thing.h"
#include "sim/weapon.h"

const tp_map *tp_survey_map(const tp_game *game) {
    return &game->sim.level.map;
}

const tp_sector_look *tp_survey_planes(const tp_game *game) {
    return game->sim.planes;
}

int32_t tp_survey_sector_at(tp_game *game, tp_point at) {
    return locate_sector(&game->sim.locator, at);
}

static void survey_guns(const player *p, tp_player_survey *found) {
    static const struct {
        weapon_kind weapon;
        ammo_kind ammo;
        int32_t least_rounds;
        int32_t damage; /* 0 for those that are kept for special use */
    } rising[] = {
        {WEAPON_PISTOL, AMMO_BULLETS, 2, 5},      {WEAPON_SHOTGUN, AMMO_SHELLS, 2, 50},
        {WEAPON_CHAINGUN, AMMO_BULLETS, 2, 10},   {WEAPON_SUPER_SHOTGUN, AMMO_SHELLS, 2, 30},
        {WEAPON_PLASMA_RIFLE, AMMO_CELLS, 2, 20}, {WEAPON_ROCKET_LAUNCHER, AMMO_ROCKETS, 1, 0},
        {WEAPON_BFG, AMMO_CELLS, 40, 0},
    };
    for (size_t i = 0; i < COUNT_OF(rising); i++) {
        int32_t rounds = min_int(p->ammo[rising[i].ammo], 1000);
        int32_t number = weapon_key((int32_t)rising[i].weapon);
        if (!owns_weapon(p, rising[i].weapon) || rounds < rising[i].least_rounds)
            continue;
        found->loaded_weapons |= 1 << number;
        if (rising[i].damage == 0)
            continue;
        found->firepower += rounds * rising[i].damage;
        found->best_weapon = number;
        if (rising[i].ammo != AMMO_CELLS)
            found->best_hitscan = number;
    }
}

tp_player_survey tp_survey_player(const tp_game *game) {
    const player *p = viewer_of(game);
    const thing *body = body_of(&game->sim, p);
    bool exiting = is_exiting(game);
    tp_player_survey found = {
        .at = position_of(body),
        .speed = {body->speed_x, body->speed_y},
        .z = body->z,
        .angle = body->angle,
        .sector = body->sector,
        .health = p->life == LIFE_ALIVE ? p->health : 0,
        .armor = p->armor,
        .keys = colours_of(p->keys),
        .weapon = weapon_key(p->next_weapon == WEAPON_UNCHANGED ? p->ready_weapon : p->next_weapon),
        .airborne = body->z > body->floor,
        .frozen = body->reaction_time != 0,
        .exiting = exiting,
        .exiting_secretly = exiting && game->flow.secret_exit,
    };
    survey_guns(p, &found);
    return found;
}

static void include_floor(tp_travel *travel, tp_fixed floor) {
    travel->lowest_floor = min_int(travel->lowest_floor, floor);
    travel->highest_floor = max_int(travel->highest_floor, floor);
}

static void follow_ceiling(const machine *m, tp_sector_survey *found) {
    bool is_door = m->kind == MACHINE_DOOR;
    bool ends_high = is_door ? m->mode == DOOR_OPEN || m->mode == DOOR_CLOSE_FOR_A_WHILE
                             : m->mode != CEILING_TO_FLOOR && m->mode != CEILING_NEAR_FLOOR;
    if (ends_high || m->direction != DOWN)
        found->travel.highest_ceiling = max_int(found->travel.highest_ceiling, m->high);
    found->final_ceiling = ends_high ? m->high : is_door ? found->final_floor : m->low;
}

static void follow_floor(const machine *m, tp_sector_survey *found) {
    found->final_floor = m->high;
    include_floor(&found->travel, m->high);
    if (m->kind == MACHINE_LIFT && (m->mode == LIFT_PERPETUAL || m->direction == DOWN))
        include_floor(&found->travel, m->low);
}

tp_sector_survey tp_survey_sector(const tp_game *game, int32_t sector) {
    const sim *s = &game->sim;
    const tp_sector_look *look = &s->planes[sector];
    int32_t special = s->sectors[sector].special;
    const machine *m = &s->slots[s->sectors[sector].mover].machine;
    tp_sector_survey found = {
        .travel = {look->floor, look->floor, look->ceiling},
        .final_floor = look->floor,
        .final_ceiling = look->ceiling,
        .tag = s->level.sectors[sector].tag,
        .moving = s->sectors[sector].mover && !m->stopped,
        .hurts = special == SECTOR_NUKAGE || special == SECTOR_SLIME || special == SECTOR_LAVA ||
                 special == SECTOR_STROBE_AND_HURT,
        .ends_level = special == SECTOR_DEADLY_EXIT,
    };
    if (found.moving && (m->kind == MACHINE_DOOR || m->kind == MACHINE_CEILING))
        follow_ceiling(m, &found);
    else if (found.moving)
        follow_floor(m, &found);
    return found;
}

static tp_action action_of(effect what) {
    switch (what.kind) {
    case EFFECT_NONE:
    case EFFECT_LIGHT:
        return TP_ACTION_NONE;
    case EFFECT_DOOR:
        return what.mode == DOOR_CYCLE || what.mode == DOOR_OPEN ? TP_ACTION_OPEN : TP_ACTION_OTHER;
    case EFFECT_FLOOR:
        return what.mode <= FLOOR_TO_LOWEST_AND_CHANGE ? TP_ACTION_OPEN : TP_ACTION_BUILD;
    case EFFECT_LIFT:
        return what.mode <= LIFT_PERPETUAL ? TP_ACTION_OPEN : TP_ACTION_BUILD;
    case EFFECT_CEILING:
        return what.mode == CEILING_TO_HIGHEST ? TP_ACTION_BUILD : TP_ACTION_OTHER;
    case EFFECT_STAIRS:
    case EFFECT_DONUT:
        return TP_ACTION_BUILD;
    case EFFECT_TELEPORT:
        return TP_ACTION_TELEPORT;
    case EFFECT_EXIT:
        return TP_ACTION_EXIT;
    case EFFECT_SECRET_EXIT:
        return TP_ACTION_SECRET_EXIT;
    default:
        return TP_ACTION_OTHER;
    }
}

tp_line_survey tp_survey_line(const tp_game *game, int32_t line) {
    const line_special *special = line_special_numbered(game->sim.specials[line]);
    if (special->trigger == BY_NOTHING || (special->rules & MONSTERS_ONLY))
        return (tp_line_survey){.takes_press = game->sim.specials[line] != 0};
    return (tp_line_survey){
        .trigger = special->trigger == BY_WALKING    ? TP_TRIGGER_WALK
                   : special->trigger == BY_SHOOTING ? TP_TRIGGER_SHOOT
                                                     : TP_TRIGGER_USE,
        .action = action_of(special->effect),
        .keys = keys_needed(special),
        .repeats = special->rules & REPEATS,
        .local = special->trigger == BY_PUSHING,
        .takes_press = true,
    };
}

tp_travel tp_survey_opening(const tp_game *game, int32_t line, int32_t sector) {
    const sim *s = &game->sim;
    effect what = line_special_numbered(s->specials[line])->effect;
    tp_travel travel = tp_survey_sector(game, sector).travel;
    bool to_highest = what.kind == EFFECT_FLOOR && what.mode == FLOOR_TO_HIGHEST;
    if (what.kind == EFFECT_DOOR)
        travel.highest_ceiling = max_int(travel.highest_ceiling, open_door_height(s, sector));
    if (what.kind != EFFECT_DOOR && !to_highest)
        include_floor(&travel, lowest_floor_nearby(s, sector));
    if (to_highest || (what.kind == EFFECT_LIFT && what.mode == LIFT_PERPETUAL))
        include_floor(&travel, highest_floor_nearby(s, sector));
    return travel;
}

/* Returns whether it has one. */
static bool find_role(const tp_game *game, const thing *t, tp_thing_survey *found) {
    const sim *s = &game->sim;
    if (t->flags & FLAG_PICKUP) {
        found->keys = colours_of(keys_in_item(s, t));
        found->role = found->keys ? TP_ROLE_KEY : TP_ROLE_SUPPLY;
        return found->keys || item_would_help(s, viewer_of(game), t);
    }
    if (!(t->flags & FLAG_SHOOTABLE))
        found->role = t->type == THING_TELEPORT_EXIT ? TP_ROLE_TELEPORT_EXIT : TP_ROLE_OBSTACLE;
    else if (is_boss(s, t))
        found->role = TP_ROLE_BOSS;
    else
        found->role = def_of(s, t)->see_frame ? TP_ROLE_MONSTER : TP_ROLE_BREAKABLE;
    return t->type == THING_TELEPORT_EXIT ||
           ((t->flags & FLAG_SOLID) && t->health > 0 && t->player == TP_NONE);
}

bool tp_survey_next_thing(const tp_game *game, int32_t *cursor, tp_thing_survey *found) {
    for (const thing *t; (t = next_thing(&game->sim, cursor));) {
        *found = (tp_thing_survey){.handle = id_of(&game->sim, t),
                                   .serial = t->serial,
                                   .at = position_of(t),
                                   .z = t->z,
                                   .radius = t->radius,
                                   .sector = t->sector,
                                   .health = t->health};
        if (find_role(game, t, found))
            return true;
    }
    return false;
}

bool tp_survey_sees(tp_game *game, int32_t handle) {
    sim *s = &game->sim;
    return !s->rules.sight_follows_blockmap &&
           can_see(s, body_of(s, viewer_of(game)), thing_in(s, handle));
}
