#include "game/finale.h"
#include "game/intermission.h"
#include "game/work.h"
#include "sim/player.h"
#include "sim/weapon.h"

#include <string.h>

enum { PAIN_PALETTES = 1, BONUS_PALETTES = 9, SUIT_PALETTE = 13 };

static bool glows(const sim *s, const thing *t) {
    return (def_of(s, t)->flags & FLAG_MISSILE) || t->type == THING_VILE_FLAME ||
           t->type == THING_SPAWN_FLAME || t->type == THING_BFG_HIT;
}

static tp_sprite sprite_of_frame(const sim *s, int32_t frame, bool fuzzy) {
    const frame_def *def = &s->definitions.frames[frame];
    return (tp_sprite){
        .sprite = def->sprite,
        .frame = frame_letter(def),
        .flags = (def->subframe & SUBFRAME_BRIGHT ? TP_SPRITE_BRIGHT : 0) |
                 (fuzzy ? TP_SPRITE_FUZZY : 0),
    };
}

static void describe_thing(const sim *s, const thing *t, tp_sprite *out) {
    *out = sprite_of_frame(s, shown_frame(t), t->flags & FLAG_FUZZY);
    out->x = t->x;
    out->y = t->y;
    out->z = t->z;
    out->angle = t->angle;
    out->flags |= glows(s, t) ? TP_SPRITE_GLOWING : 0;
    out->colour = t->flags >> FLAG_COLOUR_SHIFT & 3;
}

/* The cursor is the last thing's slot. */
static int32_t next_sprite(const tp_scene *scene, int32_t sector, int32_t cursor, tp_sprite *out) {
    const sim *s = scene->sprite_source;
    slot_id id = cursor ? thing_in(s, cursor)->sector_next : s->sectors[sector].first_thing;
    if (id)
        describe_thing(s, thing_in(s, id), out);
    return id;
}

/* A tangled list may be a circle, so here the cursor counts, and gives up. */
static int32_t next_tangled_sprite(const tp_scene *scene, int32_t sector, int32_t cursor,
                                   tp_sprite *out) {
    enum { MAX_SPRITES = 1024 };
    const sim *s = scene->sprite_source;
    slot_id id = s->sectors[sector].first_thing;
    for (int32_t i = 0; i < cursor; i++)
        id = thing_in(s, id)->sector_next;
    if (!id || cursor == MAX_SPRITES)
        return 0;
    describe_thing(s, thing_in(s, id), out);
    return cursor + 1;
}

static void describe_view(const sim *s, const player *p, tp_scene *out) {
    const thing *body = body_of(s, p);
    *out = (tp_scene){
        .tic = s->world->campaign.tic,
        .animation_time = s->world->campaign.animation_time,
        .x = body->x,
        .y = body->y,
        .z = p->view_z,
        .angle = body->angle,
        .extra_light = p->extra_light,
        .fixed_colormap = p->fixed_colormap,
        .sectors = s->planes,
        .sides = s->sides,
        .next_sprite = s->world->tangled ? next_tangled_sprite : next_sprite,
        .sprite_source = s,
        .weapon_sector = body->sector,
    };
    const overlay *layers[] = {&p->gun, &p->flash};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        if (layers[i]->frame == FRAME_NONE)
            continue;
        tp_sprite *weapon = &out->weapons[out->weapon_count++];
        *weapon = sprite_of_frame(s, layers[i]->frame, power_shows(p->powers[POWER_INVISIBILITY]));
        weapon->x = layers[i]->x;
        weapon->y = layers[i]->y;
    }
}

static void describe_bar(const tp_game *game, const player *p, status_bar *out) {
    int32_t ammo = ready_weapon_def(&game->sim, p)->ammo;
    const int32_t *counter = ammo == AMMO_UNLIMITED ? nullptr : ammo_counter(p, ammo);
    *out = (status_bar){
        .health = p->health,
        .armor = p->armor,
        .frags = frag_total(game, game->sim.settings.viewer),
        .ready_ammo = counter ? *counter : NO_NUMBER,
        .weapons = p->weapons,
        .face = game->flow.face.picture,
    };
    memcpy(out->ammo, p->ammo, sizeof out->ammo);
    memcpy(out->max_ammo, p->ammo + AMMO_KINDS, sizeof out->max_ammo);
    for (int32_t card = 0; card < KEY_COLOURS; card++) {
        int32_t skull = KEY_COLOURS + card;
        out->keys[card] = p->keys >> skull & 1 ? skull : p->keys >> card & 1 ? card : TP_NONE;
    }
}

int32_t wanted_palette(const tp_game *game) {
    if (game->flow.phase != TP_PHASE_LEVEL)
        return 0;
    const player *p = viewer_of(game);
    int32_t berserk = p->powers[POWER_BERSERK];
    int32_t red = berserk ? max_int(p->damage_flash, 12 - (berserk >> 6)) : p->damage_flash;
    if (red)
        return PAIN_PALETTES + min_int(wrap_add(red, 7) >> 3, 7);
    if (p->bonus_flash)
        return BONUS_PALETTES + min_int((p->bonus_flash + 7) >> 3, 3);
    return power_shows(p->powers[POWER_RADIATION_SUIT]) ? SUIT_PALETTE : 0;
}

bool game_describe(const tp_game *game, screen *out, tp_error *error) {
    if (!check_usable(game, error))
        return false;
    const sim *s = &game->sim;
    const player *p = viewer_of(game);
    out->content = s->content;
    out->edition = s->edition;
    out->version = game->version;
    out->phase = (tp_phase)game->flow.phase;
    out->palette = max_int(wanted_palette(game), 0);
    out->paused = game->flow.paused;
    out->netgame = s->netgame;
    out->deathmatch = s->settings.deathmatch;
    out->viewer = s->settings.viewer;
    memcpy(out->in_game, s->settings.in_game, sizeof out->in_game);
    out->map = &s->level.map;
    out->map_name = game->map_name;
    out->sky = game->flow.sky;
    if (out->phase == TP_PHASE_LEVEL) {
        describe_view(s, p, &out->scene);
        out->scene.tic -= game->flow.first_tic;
        describe_bar(game, p, &out->bar);
    } else if (out->phase == TP_PHASE_INTERMISSION) {
        describe_intermission(game, &out->intermission);
    } else {
        describe_finale(game, &out->finale);
    }
    return true;
}
