#include "sim/monsters/boss.h"

#include "sim/specials/effect.h"
#include "sim/thing.h"

enum { BOSS_TAG = 666, DOOM2 = 0, ANY_TYPE = 0, LAST_EPISODE = 4, BOSS_MAP = 8 };

typedef struct boss_rule {
    int32_t episode, map, type, tag;
    effect effect;
} boss_rule;

static const boss_rule boss_rules[] = {
    {DOOM2, 7, THING_MANCUBUS, BOSS_TAG, {EFFECT_FLOOR, .mode = FLOOR_TO_LOWEST}},
    {DOOM2, 7, THING_ARACHNOTRON, BOSS_TAG + 1, {EFFECT_FLOOR, .mode = FLOOR_BY_TEXTURE}},
    {1, BOSS_MAP, THING_BARON, BOSS_TAG, {EFFECT_FLOOR, .mode = FLOOR_TO_LOWEST}},
    {2, BOSS_MAP, THING_CYBERDEMON, 0, {.kind = EFFECT_EXIT}},
    {3, BOSS_MAP, THING_MASTERMIND, 0, {.kind = EFFECT_EXIT}},
    {4, 6, THING_CYBERDEMON, BOSS_TAG, {EFFECT_DOOR, DOOR_OPEN, .fast = true}},
    {4, BOSS_MAP, THING_MASTERMIND, BOSS_TAG, {EFFECT_FLOOR, .mode = FLOOR_TO_LOWEST}},
    {LAST_EPISODE + 1, BOSS_MAP, ANY_TYPE, 0, {.kind = EFFECT_EXIT}},
};

static bool counts_as_boss(const sim *s, const boss_rule *rule, int32_t type) {
    if (rule->episode != DOOM2 && !s->rules.bosses_by_episode)
        return type != THING_BARON || rule->episode == 1;
    return rule->type == ANY_TYPE || rule->type == type;
}

static bool is_last_of_kind(const sim *s, const thing *t) {
    int32_t turn = 0;
    for (const thing *other; (other = next_thing(s, &turn));)
        if (other != t && other->type == t->type && other->health > 0)
            return false;
    return true;
}

static bool any_player_lives(const sim *s) {
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++)
        if (s->settings.in_game[i] && player_number(s, i)->health > 0)
            return true;
    return false;
}

static bool rule_applies(const sim *s, const boss_rule *rule, const thing *t) {
    const campaign *c = &s->world->campaign;
    int32_t episode =
        s->edition == TP_EDITION_COMMERCIAL ? DOOM2 : min_int(c->episode, LAST_EPISODE + 1);
    return rule->episode == episode && rule->map == c->map && counts_as_boss(s, rule, t->type);
}

bool is_boss(const sim *s, const thing *t) {
    for (const boss_rule *rule = boss_rules; rule < boss_rules + COUNT_OF(boss_rules); rule++)
        if (rule->type == t->type && rule_applies(s, rule, t))
            return true;
    return t->type == THING_KEEN || t->type == THING_BRAIN;
}

void boss_death(sim *s, thing *t) {
    for (const boss_rule *rule = boss_rules; rule < boss_rules + COUNT_OF(boss_rules); rule++)
        if (rule_applies(s, rule, t) && any_player_lives(s) && is_last_of_kind(s, t))
            apply_effect(s, rule->effect, (cause){rule->tag, TP_NONE, t});
}

void keen_death(sim *s, thing *t) {
    t->flags &= ~FLAG_SOLID;
    if (is_last_of_kind(s, t))
        apply_effect(s, (effect){EFFECT_DOOR, .mode = DOOR_OPEN}, (cause){BOSS_TAG, TP_NONE, t});
}
