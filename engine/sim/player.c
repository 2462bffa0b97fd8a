#include "sim/player.h"

#include "sim/geometry.h"
#include "sim/specials/sector_effects.h"
#include "sim/specials/trigger.h"
#include "sim/thing.h"
#include "sim/weapon.h"

#include <string.h>

enum {
    THRUST = UNIT / 32, /* for each unit of a command */
    SAW_PULL = 100,
    MAX_BOB = 16 * UNIT,
    DEAD_EYE_HEIGHT = 6 * UNIT,
    INVERSE_COLORMAP = 32,
    GOGGLES_COLORMAP = 1,
};

static void steer(sim *s, const player *p, thing *body) {
    body->angle += (tp_angle)p->turn << 16;
    s->world->campaign.on_ground = body->z <= body->floor;
    if (s->world->campaign.on_ground) {
        push_thing(body, p->forward * THRUST, body->angle);
        push_thing(body, p->side * THRUST, body->angle - ANGLE_90);
    }
    if ((p->forward || p->side) && body->frame == FRAME_PLAYER_STAND)
        enter_frame(s, body, FRAME_PLAYER_RUN);
}

/* The eye springs back after a step or a fall. */
static void recover_eye_height(player *p) {
    p->view_height = wrap_add(p->view_height, p->view_rise);
    if (p->view_height > EYE_HEIGHT) {
        p->view_height = EYE_HEIGHT;
        p->view_rise = 0;
    } else if (p->view_height < EYE_HEIGHT / 2) {
        p->view_height = EYE_HEIGHT / 2;
        p->view_rise = max_int(p->view_rise, 1);
    }
    if (p->view_rise) {
        p->view_rise += UNIT / 4;
        p->view_rise += p->view_rise == 0;
    }
}

static void place_eye(sim *s, player *p, const thing *body) {
    tp_fixed energy =
        wrap_add(fixed_mul(body->speed_x, body->speed_x), fixed_mul(body->speed_y, body->speed_y));
    p->bob = min_int(energy >> 2, MAX_BOB);
    if (!s->world->campaign.on_ground || (p->cheats & CHEAT_NO_MOMENTUM)) {
        p->view_z = wrap_add(body->z, p->view_height);
        return;
    }
    if (p->life == LIFE_ALIVE)
        recover_eye_height(p);
    tp_angle phase = FINE_ANGLES / 20 * (tp_angle)s->world->time << FINE_SHIFT;
    tp_fixed eye = wrap_add(p->view_height, fixed_mul(p->bob / 2, sine(phase)));
    p->view_z = min_int(wrap_add(body->z, eye), wrap_sub(body->ceiling, 4 * UNIT));
}

static void count_down(int32_t *tics) {
    *tics = wrap_sub(*tics, *tics != 0);
}

/* Returns whether the killer is in view. */
static bool turn_to_killer(thing *body, const thing *killer) {
    const tp_angle step = ANGLE_90 / 18;
    tp_angle left = bearing(body, killer) - body->angle;
    bool near = left < step || left > 0 - step;
    body->angle += near ? left : left < ANGLE_180 ? step : 0 - step;
    return near;
}

static void lie_dead(sim *s, player *p, thing *body) {
    tick_weapon(s, p);
    p->view_height = max_int(p->view_height, DEAD_EYE_HEIGHT + UNIT) - UNIT;
    p->view_rise = 0;
    s->world->campaign.on_ground = body->z <= body->floor;
    place_eye(s, p, body);
    if (!p->attacker || p->attacker == p->body || turn_to_killer(body, thing_in(s, p->attacker)))
        count_down(&p->damage_flash);
    if (p->buttons & TP_BUTTON_USE)
        p->life = LIFE_REBORN;
}

static void press_buttons(sim *s, player *p, thing *body) {
    if (p->buttons & TP_BUTTON_SPECIAL)
        p->buttons = 0;
    if (p->buttons & TP_BUTTON_CHANGE)
        request_weapon(s, p, (weapon_kind)(p->buttons >> 3 & 7));
    if (!(p->buttons & TP_BUTTON_USE)) {
        p->use_held = false;
    } else if (!p->use_held) {
        use_ahead(s, body);
        p->use_held = true;
    }
}

static void age_powers(player *p, thing *body) {
    int32_t *powers = p->powers;
    powers[POWER_BERSERK] += powers[POWER_BERSERK] != 0;
    if (powers[POWER_INVISIBILITY] == 1)
        body->flags &= ~FLAG_FUZZY;
    count_down(&powers[POWER_INVISIBILITY]);
    count_down(&powers[POWER_INVULNERABILITY]);
    count_down(&powers[POWER_GOGGLES]);
    count_down(&powers[POWER_RADIATION_SUIT]);
    count_down(&p->damage_flash);
    count_down(&p->bonus_flash);
    if (powers[POWER_INVULNERABILITY])
        p->fixed_colormap = power_shows(powers[POWER_INVULNERABILITY]) ? INVERSE_COLORMAP : 0;
    else
        p->fixed_colormap = power_shows(powers[POWER_GOGGLES]) ? GOGGLES_COLORMAP : 0;
}

void tick_player(sim *s, player *p) {
    thing *body = body_of(s, p);
    if (body->flags & FLAG_JUST_ATTACKED) {
        p->forward = SAW_PULL;
        p->side = p->turn = 0;
    }
    body->flags &= ~(FLAG_JUST_ATTACKED | FLAG_NO_CLIP);
    if (p->cheats & CHEAT_NO_CLIP)
        body->flags |= FLAG_NO_CLIP;
    if (p->life == LIFE_DEAD) {
        lie_dead(s, p, body);
        return;
    }
    if (body->reaction_time)
        count_down(&body->reaction_time);
    else
        steer(s, p, body);
    place_eye(s, p, body);
    feel_sector(s, p, body);
    press_buttons(s, p, body);
    tick_weapon(s, p);
    age_powers(p, body);
}

void finish_level(player *p) {
    memset(p->powers, 0, sizeof p->powers);
    p->keys = 0;
    p->extra_light = p->fixed_colormap = p->damage_flash = p->bonus_flash = 0;
}
