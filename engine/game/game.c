#include "game/flow.h"
#include "game/screen.h"
#include "game/snapshot.h"
#include "game/work.h"
#include "sim/setup.h"

enum { EXPECTED_MEMORY = 4 << 20 };

static bool check_settings(const tp_game_def *def, tp_error *error) {
    const tp_settings *settings = &def->settings;
    if ((unsigned)def->version >= TP_VERSION_COUNT)
        return REFUSE(error, "there is no game version %d", def->version);
    if (settings->skill < SKILL_BABY || settings->skill > SKILL_NIGHTMARE)
        return REFUSE(error, "there is no skill %d: they go from 1 to 5", settings->skill);
    if ((uint32_t)settings->episode > UINT8_MAX || (uint32_t)settings->map > UINT8_MAX)
        return REFUSE(error, "there is no episode %d map %d", settings->episode, settings->map);
    if ((uint32_t)settings->viewer >= TP_MAX_PLAYERS || !settings->in_game[settings->viewer])
        return REFUSE(error, "the view is that of player %u, who is not in the game",
                      (uint32_t)settings->viewer + 1);
    return true;
}

static tp_version version_for(const tp_content *content) {
    if (content->mission == MISSION_TNT || content->mission == MISSION_PLUTONIA)
        return TP_VERSION_FINAL;
    return content->edition == TP_EDITION_RETAIL ? TP_VERSION_ULTIMATE : TP_VERSION_1_9;
}

static void begin(tp_game *game, const void *) {
    begin_game(game);
}

tp_game *tp_game_create(const tp_game_def *def, tp_error *error) {
    zone *memory = check_settings(def, error)
                       ? zone_create(def->hunk, "game", EXPECTED_MEMORY, error)
                       : nullptr;
    tp_game *game =
        memory ? zone_allocate(memory, sizeof *game, TP_TAG_STATIC, nullptr, error) : nullptr;
    if (game) {
        tp_game_def resolved = *def;
        game->version = resolved.version = def->version ? def->version : version_for(def->content);
        sim_configure(&game->sim, &resolved, memory);
        game->fingerprint = fingerprint_of(game);
        if (attempt_work(game, begin, nullptr, error))
            return game;
        if (game->sim.world)
            error_prefix(error, "%s", game->map_name.text);
    }
    zone_destroy(memory);
    return nullptr;
}

void tp_game_destroy(tp_game *game) {
    if (game)
        zone_destroy(game->sim.memory);
}

static void step(tp_game *game, const void *commands) {
    advance_game(game, commands);
}

bool tp_game_step(tp_game *game, const tp_command commands[TP_MAX_PLAYERS], tp_error *error) {
    if (!check_usable(game, error))
        return false;
    int32_t tic = campaign_of(game)->tic + 1;
    if (attempt_work(game, step, commands, error))
        return true;
    error_prefix(error, "tic %d, %s", tic, game->map_name.text);
    return false;
}

void tp_game_get_status(const tp_game *game, tp_game_status *status) {
    const campaign *c = campaign_of(game);
    *status = (tp_game_status){
        .version = game->version,
        .tic = c->tic,
        .phase = (tp_phase)game->flow.phase,
        .random_index = c->random_index,
        .level = tally_level(game),
        .exiting = is_exiting(game),
        .palette = wanted_palette(game),
    };
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
        const thing *body = body_of(&game->sim, &c->players[i]);
        status->players[i] =
            (tp_player_status){body->x, body->y, body->z, body->angle, c->players[i].health};
    }
}

const tp_exit *tp_game_last_exit(const tp_game *game) {
    return game->just_exited ? &game->last_exit : nullptr;
}
