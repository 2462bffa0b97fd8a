/* The inside of tp_game: a simulation, and the flow of levels and screens around it. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/screen.h"
#include "sim/sim.h"

/* Like the world's, these members are all int32. */
typedef struct face {
    int32_t picture, tics, priority;
    int32_t old_health, old_weapons;
    int32_t rampage_countdown; /* TP_NONE while the trigger is not held */
} face;

/* The rows of an intermission, which count up one after another. */
enum count_row { ROW_KILLS, ROW_ITEMS, ROW_SECRETS, ROW_FRAGS, ROW_TIME, ROW_FRAG_TABLE, ROW_NONE };

typedef struct intermission {
    int32_t page, row;
    int32_t tics, countdown;
    int32_t hurry, pointer_lit, visited_secret;
    int32_t shows_frags; /* in co-op; it carries over to the next intermission */
    int32_t counts[ROW_FRAGS + 1][TP_MAX_PLAYERS];
    int32_t time, par;
    int32_t frags[TP_MAX_PLAYERS][TP_MAX_PLAYERS];
    struct {
        int32_t picture, next_tic;
    } animations[MAX_MAP_ANIMATIONS];
} intermission;

typedef struct finale {
    int32_t page, tics;
    int32_t member, frame, frame_tics, frames_shown;
    int32_t attacking, melee_next;
} finale;

typedef enum pending { PENDING_NOTHING, PENDING_RESTART, PENDING_EXIT, PENDING_NEXT_MAP } pending;

typedef struct flow {
    int32_t phase, pending, paused;
    int32_t screen_random_index;
    int32_t sky;
    int32_t first_tic; /* pictures count from here, so a camera's does not depend on its turn */
    int32_t secret_exit, next_map;
    face face;
    intermission intermission;
    finale finale;
} flow;

struct tp_game {
    flow flow;
    sim sim;
    tp_version version;
    lump_name map_name;   /* of the level that is loaded */
    uint64_t fingerprint; /* of the content and the definition, for snapshots */
    bool failed;
    bool just_exited;
    tp_exit last_exit;
    int32_t *fields; /* room for a part's, while it is hashed */
    size_t field_room;
};

/* The screens have random numbers of their own, which play never sees. */
static inline int32_t roll_for_screen(tp_game *game) {
    game->flow.screen_random_index = (game->flow.screen_random_index + 1) & 255;
    return random_table[game->flow.screen_random_index];
}

static inline campaign *campaign_of(const tp_game *game) {
    return &game->sim.world->campaign;
}

static inline const player *viewer_of(const tp_game *game) {
    return player_number(&game->sim, game->sim.settings.viewer);
}

static inline bool is_commercial(const tp_game *game) {
    return game->sim.edition == TP_EDITION_COMMERCIAL;
}

/* Others killed, less suicides. */
static inline int32_t frag_total(const tp_game *game, int32_t number) {
    const int32_t *frags = player_number(&game->sim, number)->score.frags;
    return frags[0] + frags[1] + frags[2] + frags[3] - 2 * frags[number];
}

#endif
