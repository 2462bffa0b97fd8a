#include "game/snapshot.h"

#include "game/flow.h"
#include "game/maps.h"
#include "game/work.h"
#include "sim/storage.h"

#include <string.h>

uint64_t fingerprint_of(const tp_game *game) {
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
        load_map(game, &saved, (tp_reporter){});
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
