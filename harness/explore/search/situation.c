#include "explore/search/situation.h"

enum {
    PLACE_SHIFT = 7,
    HEIGHT_SHIFT = 6,
    KEY_PROGRESS = 3,
    BOSS_HEALTH_STEP = 400,
    WEAK_BOSS = 250, /* the health of one that only splashes may reach */
    WEAK_BOSS_STEP = 125,
    FIREPOWER_STEP = 40,
    ENOUGH_FIREPOWER = 2400,
    KILL_VIGOUR = 2,
};

uint64_t place_hash(vector at, int32_t z) {
    return hash_with(hash_with(hash_with(0, at.x >> PLACE_SHIFT), at.y >> PLACE_SHIFT),
                     z >> HEIGHT_SHIFT);
}

/* 0 if it has not changed. */
static uint64_t hash_group(const chart *level, const tp_game *game, int32_t group) {
    uint64_t hash = 0;
    int32_t cursor = level->group_sectors.first[group], sector;
    while (lists_next(&level->group_sectors, &cursor, &sector)) {
        tp_sector_survey now = tp_survey_sector(game, sector);
        const tp_sector_survey *first = &level->first_sectors[sector];
        if (now.final_floor != first->final_floor || now.final_ceiling != first->final_ceiling)
            hash = hash_with(hash_with(hash + sector, now.final_floor), now.final_ceiling);
    }
    return hash;
}

bool group_has_changed(const chart *level, const tp_game *game, int32_t group) {
    return hash_group(level, game, group) != 0;
}

static void add_bosses(const tp_game *game, situation *found) {
    int32_t steps_left = 0;
    tp_thing_survey thing;
    for (int32_t cursor = 0; tp_survey_next_thing(game, &cursor, &thing);)
        if (thing.role == TP_ROLE_BOSS)
            steps_left += 1 + thing.health / BOSS_HEALTH_STEP +
                          min_int(thing.health, WEAK_BOSS) / WEAK_BOSS_STEP;
    found->stage = hash_with(found->stage, steps_left);
    found->progress -= steps_left;
}

/* A line that is spent with nothing to show for it is a chance gone, and no progress. */
static void add_spent_lines(const chart *level, const tp_game *game, situation *found) {
    for (const lever *which = level->levers; which < level->levers + level->lever_count; which++)
        if (!which->does.repeats && which->does.action != TP_ACTION_OTHER &&
            tp_survey_line(game, which->line).trigger == TP_TRIGGER_NONE &&
            !group_has_changed(level, game, which->group))
            found->stage = hash_with(found->stage, which->line);
}

situation situation_of(const chart *level, const tp_game *game) {
    tp_player_survey player = tp_survey_player(game);
    tp_game_status status;
    tp_game_get_status(game, &status);
    situation found = {
        .stage = hash_with(0, player.keys),
        .place = place_hash(vector_of(player.at), units_of(player.z)),
        .progress = KEY_PROGRESS * __builtin_popcount(player.keys),
        .vigour = player.health + player.armor / 2 + KILL_VIGOUR * status.level.scores[0].kills +
                  min_int(player.firepower, ENOUGH_FIREPOWER) / FIREPOWER_STEP,
    };
    for (int32_t group = 1; group < level->group_count; group++) {
        uint64_t hash = hash_group(level, game, group);
        found.stage += hash;
        found.progress += hash != 0;
    }
    add_spent_lines(level, game, &found);
    if (level->has_bosses)
        add_bosses(game, &found);
    return found;
}
