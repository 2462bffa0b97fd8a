#include "game/camera.h"
#include "game/flow.h"
#include "game/maps.h"
#include "sim/setup.h"
#include "sim/storage.h"
#include "ticproof/state.h"

#include <string.h>

enum { EXPECTED_MEMORY = 4 << 20 };

typedef void game_work(tp_game *game, const void *input);

/* The one place to which the simulation escapes. */
static bool attempt_work(tp_game *game, game_work *work, const void *input, tp_error *error) {
    game->sim.error = error;
    game->sim.frames_entered = game->sim.frame_depth = game->sim.acting = 0;
    memset(game->sim.peaks, 0, sizeof game->sim.peaks);
    game->failed = true;
    if (setjmp(game->sim.escape))
        return false;
    work(game, input);
    game->failed = false;
    return true;
}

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

static uint64_t fingerprint_of(const tp_game *game) {
    const sim *s = &game->sim;
    const tp_settings *settings = &s->settings;
    const int32_t facts[] = {
        (int32_t)sizeof(flow), (int32_t)sizeof(world), (int32_t)game->version,
        settings->skill,       settings->deathmatch,   settings->no_monsters,
        settings->viewer,      settings->in_game[0],   settings->in_game[1],
        settings->in_game[2],  settings->in_game[3],   s->netgame,
        s->fast_monsters,      s->monsters_respawn,    (int32_t)s->spechit_base,
        s->content->wad.count, s->rules.falling_items,
    };
    return tp_hash(facts, sizeof facts) ^ tp_hash(&s->definitions, sizeof s->definitions);
}

static void begin(tp_game *game, const void *input) {
    (void)input;
    begin_game(game);
}

tp_game *tp_game_create(const tp_game_def *def, tp_error *error) {
    zone *memory =
        check_settings(def, error) ? zone_create(def->hunk, "game", EXPECTED_MEMORY, error) : NULL;
    tp_game *game = memory ? zone_allocate(memory, sizeof *game, TP_TAG_STATIC, NULL, error) : NULL;
    if (game) {
        tp_game_def resolved = *def;
        game->version = resolved.version = def->version ? def->version : version_for(def->content);
        sim_configure(&game->sim, &resolved, memory);
        game->fingerprint = fingerprint_of(game);
        if (attempt_work(game, begin, NULL, error))
            return game;
        if (game->sim.world)
            error_prefix(error, "%s", game->map_name.text);
    }
    zone_destroy(memory);
    return NULL;
}

void tp_game_destroy(tp_game *game) {
    if (game)
        zone_destroy(game->sim.memory);
}

static void step(tp_game *game, const void *commands) {
    advance_game(game, commands);
}

static bool check_usable(const tp_game *game, tp_error *error) {
    return !game->failed ||
           REFUSE(error, "the game has failed, and can only be restored or destroyed");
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

static void show(tp_game *game, const void *camera) {
    show_camera(game, camera);
}

bool tp_game_show(tp_game *game, const tp_camera *camera, tp_error *error) {
    return check_usable(game, error) && attempt_work(game, show, camera, error);
}

/* A copy of the world follows it. */
typedef struct snapshot_head {
    uint32_t fingerprint[2];
    flow flow;
} snapshot_head;

size_t tp_game_snapshot_size(const tp_game *game) {
    return sizeof(snapshot_head) + storage_copy_size(&game->sim);
}

void tp_game_snapshot(const tp_game *game, void *snapshot) {
    snapshot_head head = {.flow = game->flow};
    memcpy(head.fingerprint, &game->fingerprint, sizeof head.fingerprint);
    memcpy(snapshot, &head, sizeof head);
    storage_copy_out(&game->sim, (uint8_t *)snapshot + sizeof head);
}

static void restore(tp_game *game, const void *input) {
    const tp_bytes *snapshot = input;
    tp_bytes copy = {snapshot->data + sizeof(snapshot_head),
                     snapshot->size - sizeof(snapshot_head)};
    campaign saved;
    memcpy(&saved, copy.data + offsetof(world, campaign), sizeof saved);
    if (!game->sim.world || !name_equal(game->map_name, name_map(game, saved.episode, saved.map)))
        load_map(game, &saved, (tp_reporter){0});
    storage_copy_in(&game->sim, copy);
    memcpy(&game->flow, snapshot->data + offsetof(snapshot_head, flow), sizeof game->flow);
    game->just_exited = false;
}

bool tp_game_restore(tp_game *game, tp_bytes snapshot, tp_error *error) {
    if (snapshot.size < sizeof(snapshot_head) + sizeof(world) ||
        memcmp(snapshot.data, &game->fingerprint, sizeof game->fingerprint) != 0)
        return REFUSE(error, "this is not a snapshot of a game with the same content and settings");
    return attempt_work(game, restore, &snapshot, error);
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
    };
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
        const thing *body = body_of(&game->sim, &c->players[i]);
        status->players[i] =
            (tp_player_status){body->x, body->y, body->z, body->angle, c->players[i].health};
    }
}

const tp_exit *tp_game_last_exit(const tp_game *game) {
    return game->just_exited ? &game->last_exit : NULL;
}
