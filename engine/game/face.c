#include "game/face.h"

#include "sim/geometry.h"

enum { GLANCE_TICS = 17, PAIN_TICS = 35, GRIN_TICS = 70, RAMPAGE_DELAY = 70, OUCH_CHANGE = 20 };

/* An expression gives way only to one that matters at least as much. */
enum { CALM, GODLIKE = 4, FIRING, HURT, ATTACKED, GRINNING, DEAD };

void reset_face(tp_game *game) {
    game->flow.face.picture = 0;
    game->flow.face.old_health = -1;
    game->flow.face.old_weapons = viewer_of(game)->weapons;
}

static void express(tp_game *game, int32_t priority, int32_t picture, int32_t tics) {
    face *f = &game->flow.face;
    int32_t row = (100 - clamp_int(viewer_of(game)->health, 0, 100)) * 5 / 101;
    if (f->priority > priority)
        return;
    f->priority = priority;
    f->picture = picture < FACES_IN_ROW ? row * FACES_IN_ROW + picture : picture;
    f->tics = tics;
}

/* An attacker just across the eastward direction from the player's own is seen as behind. */
static int32_t look_towards(const thing *body, const thing *attacker) {
    tp_angle to = bearing(body, attacker);
    bool anticlockwise = to > body->angle;
    tp_angle apart = anticlockwise ? to - body->angle : body->angle - to;
    if (apart < ANGLE_45)
        return FACE_RAMPAGE;
    return anticlockwise == (apart > ANGLE_180) ? FACE_RIGHT : FACE_LEFT;
}

/* The original has the change of health the wrong way round, so the ouch needs a gain. */
static void show_pain(tp_game *game, const player *p) {
    const sim *s = &game->sim;
    if (wrap_sub(p->health, game->flow.face.old_health) > OUCH_CHANGE) {
        if ((p->attacker && p->attacker != p->body) || game->flow.face.priority < ATTACKED)
            express(game, ATTACKED, FACE_OUCH, PAIN_TICS);
    } else if (p->attacker && p->attacker != p->body) {
        express(game, ATTACKED, look_towards(body_of(s, p), thing_in(s, p->attacker)), PAIN_TICS);
    } else {
        express(game, HURT, FACE_RAMPAGE, PAIN_TICS);
    }
}

static void show_firing(tp_game *game, const player *p) {
    int32_t *countdown = &game->flow.face.rampage_countdown;
    if (!p->attack_held)
        *countdown = TP_NONE;
    else if (*countdown == TP_NONE)
        *countdown = RAMPAGE_DELAY;
    else if (*countdown > 1)
        --*countdown;
    else
        express(game, FIRING, FACE_RAMPAGE, 1);
}

void tick_face(tp_game *game) {
    face *f = &game->flow.face;
    const player *p = viewer_of(game);
    int32_t glance = roll_for_screen(game) % 3;
    if (!p->health)
        express(game, DEAD, FACE_DEAD, 1);
    if (f->priority <= GRINNING && p->bonus_flash && f->old_weapons != p->weapons) {
        f->old_weapons = p->weapons;
        express(game, GRINNING, FACE_GRIN, GRIN_TICS);
    }
    if (p->damage_flash)
        show_pain(game, p);
    if (f->priority <= FIRING)
        show_firing(game, p);
    if (is_invulnerable(p))
        express(game, GODLIKE, FACE_GOD, 1);
    if (f->tics == 0) {
        f->priority = CALM;
        express(game, CALM, FACE_AHEAD + glance, GLANCE_TICS);
    }
    f->tics--;
    f->old_health = p->health;
}
