#include "sim/starts.h"

#include "sim/geometry.h"
#include "sim/move.h"
#include "sim/populate.h"
#include "sim/thing.h"
#include "sim/weapon.h"

enum { DEATHMATCH_TRIES = 20, FOG_DISTANCE = 20, ALL_KEYS = (1 << 2 * KEY_COLOURS) - 1 };

static tp_point point_of(start spot) {
    return (tp_point){to_fixed(spot.x), to_fixed(spot.y)};
}

static void renew_player(const sim *s, player *p) {
    *p = (player){
        .score = p->score,
        .attack_held = true,
        .use_held = true,
        .health = s->definitions.misc.initial_health,
        .weapons = 1 << WEAPON_FIST | 1 << WEAPON_PISTOL,
        .ready_weapon = WEAPON_PISTOL,
        .next_weapon = WEAPON_PISTOL,
        .ammo[AMMO_BULLETS] = s->definitions.misc.initial_bullets,
    };
    for (int32_t ammo = 0; ammo < AMMO_KINDS; ammo++)
        p->ammo[AMMO_KINDS + ammo] = s->definitions.ammo[ammo].maximum;
}

static void spawn_player(sim *s, start spot) {
    int32_t number = spot.number - 1;
    if (number < 0 || number >= TP_MAX_PLAYERS || !s->settings.in_game[number])
        return;
    player *p = player_number(s, number);
    if (p->life == LIFE_REBORN)
        renew_player(s, p);
    thing *body = spawn_thing(s, THING_PLAYER, point_of(spot), ON_FLOOR);
    body->flags |= number << FLAG_COLOUR_SHIFT;
    body->angle = facing(spot.degrees);
    body->player = number;
    body->health = p->health;
    p->body = id_of(s, body);
    p->life = LIFE_ALIVE;
    p->refire = p->damage_flash = p->bonus_flash = p->extra_light = p->fixed_colormap = 0;
    p->view_height = EYE_HEIGHT;
    p->flash.frame = FRAME_NONE;
    p->next_weapon = p->ready_weapon;
    raise_weapon(s, p);
    if (s->settings.deathmatch)
        p->keys = ALL_KEYS;
}

void add_start(sim *s, int32_t record) {
    world *w = s->world;
    start spot = start_of(&s->level.things[record]);
    if (spot.number != DEATHMATCH_START) {
        w->campaign.starts[spot.number - 1] = spot;
        if (!s->settings.deathmatch)
            spawn_player(s, spot);
    } else if (w->deathmatch_start_count < MAX_DEATHMATCH_STARTS) {
        w->deathmatch_starts[w->deathmatch_start_count++] = record;
    }
}

/* From 180 degrees on, the original's index goes negative and runs back into the tangent table. */
static tp_point fog_direction(int32_t degrees) {
    enum { EIGHTH = FINE_ANGLES / 8, QUARTER = FINE_ANGLES / 4, HALF = FINE_ANGLES / 2 };
    int32_t index = (degrees / 45 & 7) * EIGHTH;
    if (index < HALF)
        return (tp_point){sine_table[index + QUARTER], sine_table[index]};
    int32_t x_index = index - HALF + QUARTER;
    return (tp_point){x_index < HALF ? tangent_table[x_index] : sine_table[x_index - HALF],
                      tangent_table[index - HALF]};
}

static void leave_body(sim *s, slot_id body) {
    world *w = s->world;
    slot_id *kept = &w->bodies[w->body_count++ % KEPT_BODIES];
    if (*kept)
        remove_thing(s, thing_in(s, *kept));
    *kept = body;
}

static bool earlier_player_is_at(const sim *s, int32_t number, tp_point at) {
    for (int32_t i = 0; i < number; i++) {
        const thing *body = thing_or_null(s, player_number(s, i)->body);
        if (body && body->x == at.x && body->y == at.y)
            return true;
    }
    return false;
}

/* Returns whether the spot is free, and if so makes it ready. */
static bool claim_spot(sim *s, int32_t number, start spot) {
    slot_id body = player_number(s, number)->body;
    tp_point at = point_of(spot);
    if (!body)
        return !earlier_player_is_at(s, number, at);
    if (!test_position(s, thing_in(s, body), at))
        return false;
    leave_body(s, body);
    if (spot.degrees <= -45 || spot.degrees >= 360)
        sim_report(s, "respawn-angle",
                   "a player respawns at a start that faces %d degrees, which stops the original",
                   spot.degrees);
    tp_point direction = fog_direction(spot.degrees);
    tp_point ahead = {wrap_mul(FOG_DISTANCE, direction.x), wrap_mul(FOG_DISTANCE, direction.y)};
    spawn_thing(s, THING_TELEPORT_FOG, moved_by(at, ahead),
                s->planes[locate_sector(&s->locator, at)].floor);
    return true;
}

static bool try_spot(sim *s, int32_t number, start spot) {
    if (!claim_spot(s, number, spot))
        return false;
    spot.number = number + 1;
    spawn_player(s, spot);
    return true;
}

static void spawn_for_deathmatch(sim *s, int32_t number) {
    world *w = s->world;
    for (int tries = 0; tries < DEATHMATCH_TRIES && w->deathmatch_start_count; tries++) {
        int32_t record = w->deathmatch_starts[roll(s) % w->deathmatch_start_count];
        if (try_spot(s, number, start_of(&s->level.things[record])))
            return;
    }
    spawn_player(s, w->campaign.starts[number]);
}

void finish_placing_players(sim *s) {
    if (s->settings.deathmatch && s->world->deathmatch_start_count < TP_MAX_PLAYERS)
        sim_report(s, "deathmatch-starts",
                   "there are only %d deathmatch starts, which stops the original",
                   s->world->deathmatch_start_count);
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
        if (!s->settings.in_game[i])
            continue;
        if (s->settings.deathmatch)
            spawn_for_deathmatch(s, i);
        if (!player_number(s, i)->body)
            sim_stop(s, "the map has no start for player %d", i + 1);
    }
}

void respawn_player(sim *s, int32_t number) {
    start *starts = s->world->campaign.starts;
    body_of(s, player_number(s, number))->player = TP_NONE;
    if (s->settings.deathmatch) {
        spawn_for_deathmatch(s, number);
        return;
    }
    if (!claim_spot(s, number, starts[number])) {
        for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
            if (try_spot(s, number, starts[i])) {
                starts[i].number = i + 1;
                return;
            }
        }
    }
    spawn_player(s, starts[number]);
}
