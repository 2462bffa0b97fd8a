#include "sim/specials/trigger.h"

#include "sim/geometry.h"
#include "sim/specials/door.h"
#include "sim/specials/line_table.h"
#include "sim/specials/walls.h"
#include "sim/trace.h"

enum { USE_RANGE = 64 * UNIT, LAST_EARLY_SPECIAL = 98, EARLY_LIGHTS_OFF = 104 };

static const line_special *special_for(const sim *s, int32_t line, const thing *t) {
    const line_special *special = line_special_numbered(s->specials[line]);
    bool allowed = t->player == TP_NONE ? special->rules & (MONSTERS_TOO | MONSTERS_ONLY)
                                        : !(special->rules & MONSTERS_ONLY);
    return allowed ? special : line_special_numbered(0);
}

static cause cause_of(const sim *s, int32_t line, thing *t) {
    return (cause){line_at(s, line)->tag, line, t};
}

static void spend(sim *s, int32_t line, const line_special *special) {
    if (!(special->rules & REPEATS))
        s->specials[line] = 0;
}

/* By type, so the missiles that Doom II added do trigger what monsters can. */
static bool is_barred_missile(const thing *t) {
    return t->player == TP_NONE && (t->type == THING_BARON_BALL ||
                                    (t->type >= THING_IMP_BALL && t->type <= THING_BFG_BALL));
}

void cross_line(sim *s, int32_t line, int side, thing *t) {
    int32_t number = s->specials[line];
    const line_special *special = special_for(s, line, t);
    if (special->trigger != BY_WALKING ||
        (s->rules.early_walk_specials ? number > LAST_EARLY_SPECIAL && number != EARLY_LIGHTS_OFF
                                      : is_barred_missile(t)))
        return;
    /* One can step out of a teleporter backwards, though that uses it up. */
    if (special->effect.kind != EFFECT_TELEPORT || side == 0)
        apply_effect(s, special->effect, cause_of(s, line, t));
    if (special->rules & LOWERS_FLOOR_TOO)
        apply_effect(s, (effect){EFFECT_FLOOR, .mode = FLOOR_TO_LOWEST}, cause_of(s, line, t));
    spend(s, line, special);
}

static void throw_switch(sim *s, int32_t line, const line_special *special) {
    flip_switch(s, line, special->rules & REPEATS);
    spend(s, line, special);
}

void shoot_line(sim *s, int32_t line, thing *shooter) {
    const line_special *special = special_for(s, line, shooter);
    if (special->trigger != BY_SHOOTING)
        return;
    apply_effect(s, special->effect, cause_of(s, line, shooter));
    throw_switch(s, line, special);
}

static bool has_key(const sim *s, const thing *t, const line_special *special) {
    int32_t keys = t->player == TP_NONE ? 0 : player_number(s, t->player)->keys;
    return (keys_needed(special) & ~colours_of(keys)) == 0;
}

bool use_line(sim *s, int32_t line, thing *t) {
    const line_special *special = special_for(s, line, t);
    if ((special->trigger != BY_PUSHING && special->trigger != BY_SWITCH) ||
        (t->player == TP_NONE && (line_at(s, line)->flags & TP_LINE_SECRET)))
        return t->player != TP_NONE;
    if (!has_key(s, t, special))
        return true;
    if (special->trigger == BY_PUSHING) {
        if (push_door(s, special->effect, cause_of(s, line, t)))
            spend(s, line, special);
    } else if (apply_effect(s, special->effect, cause_of(s, line, t))) {
        throw_switch(s, line, special);
    }
    return true;
}

/* Any special line takes the press, even one that cannot be used. */
static bool reach_past(sim *s, intercept hit, void *user) {
    thing *body = user;
    const tp_line *line = line_at(s, hit.line);
    if (!s->specials[hit.line])
        return measure_opening(s, line)->range > 0;
    if (line_side(line, body->x, body->y) == 0)
        use_line(s, hit.line, body);
    return false;
}

void use_ahead(sim *s, thing *body) {
    trace_path(s, position_of(body), point_ahead(body, body->angle, USE_RANGE), TRACE_LINES,
               reach_past, body);
}
