/* A game: the world, stepped one tic at a time. One thread uses it at a time. */
#ifndef TICPROOF_GAME_H
#define TICPROOF_GAME_H

#include "ticproof/content.h"

typedef enum tp_version {
    TP_VERSION_AUTO,
    TP_VERSION_1_2,
    TP_VERSION_1_666,
    TP_VERSION_1_7,
    TP_VERSION_1_8,
    TP_VERSION_1_9,
    TP_VERSION_ULTIMATE,
    TP_VERSION_FINAL,
    TP_VERSION_FINAL2,
    TP_VERSION_COUNT,
} tp_version;

/* "auto", "1.2", ... "final2" */
TP_API const char *tp_version_name(tp_version version);

enum tp_button {
    TP_BUTTON_ATTACK = 1,
    TP_BUTTON_USE = 2,
    TP_BUTTON_CHANGE = 4, /* to the weapon in bits 3 to 5 */
    TP_BUTTON_SPECIAL = 128,
};

/* One player's input for one tic. */
typedef struct tp_command {
    int8_t forward, side;
    int16_t turn; /* in 65,536ths of a turn */
    uint8_t buttons;
} tp_command;

/* What a demo's header says. */
typedef struct tp_settings {
    int32_t skill; /* 1 to 5 */
    int32_t episode, map;
    int32_t deathmatch; /* 0, 1 or 2 */
    bool respawn, fast, no_monsters;
    int32_t viewer; /* the player whose view is drawn, from 0 */
    bool in_game[TP_MAX_PLAYERS];
} tp_settings;

/* One number taken from the gameplay random table. */
typedef struct tp_random_draw {
    int32_t index, value;
    const char *caller; /* the name of the engine's function */
    /* Whose turn it is: a thing's, a sector's, or nobody's while a map is set up. */
    int32_t thing_type; /* its DeHackEd number, or TP_NONE */
    tp_fixed x, y;
    int32_t sector; /* or TP_NONE */
} tp_random_draw;

/* A zeroed watcher sees nothing. */
typedef struct tp_random_watcher {
    void (*watch)(void *user, const tp_random_draw *draw);
    void *user;
} tp_random_watcher;

typedef struct tp_game_def {
    tp_hunk *hunk;
    const tp_content *content;
    tp_settings settings;
    tp_version version;    /* by default the newest that the IWAD shipped with */
    bool solo_net;         /* network rules for a single player */
    bool falling_items;    /* for tests: an item that is picked up falls from the ceiling again */
    uint32_t spechit_base; /* the address that a spechit overflow spills; 0 for the usual one */
    tp_reporter reporter;
    tp_random_watcher random_watcher;
} tp_game_def;

typedef struct tp_game tp_game;

/* Loads the first map. The game is then at tic 0. */
TP_API tp_game *tp_game_create(const tp_game_def *def, tp_error *error);
TP_API void tp_game_destroy(tp_game *game);

/* After a failure the game can only be restored or destroyed. */
TP_API bool tp_game_step(tp_game *game, const tp_command commands[TP_MAX_PLAYERS], tp_error *error);

/* Verifies the world's links and references. What is broken is an internal fault. */
TP_API bool tp_game_check(tp_game *game, tp_error *error);

/* A snapshot restores into any game of this build that has the same content and definition. */
TP_API size_t tp_game_snapshot_size(const tp_game *game);
TP_API void tp_game_snapshot(const tp_game *game, void *snapshot);
TP_API bool tp_game_restore(tp_game *game, tp_bytes snapshot, tp_error *error);

typedef enum tp_phase { TP_PHASE_LEVEL, TP_PHASE_INTERMISSION, TP_PHASE_FINALE } tp_phase;

typedef struct tp_score {
    int32_t kills, items, secrets;
    int32_t frags[TP_MAX_PLAYERS];
} tp_score;

/* How a level went, or is going. */
typedef struct tp_tally {
    char name[8]; /* "E1M4", "MAP07" */
    int32_t episode, map;
    int32_t tics, par_tics;
    int32_t kills, items, secrets; /* how many the map holds */
    int32_t unclaimed_kills;       /* in co-op, those that no player made */
    bool in_game[TP_MAX_PLAYERS];
    tp_score scores[TP_MAX_PLAYERS];
} tp_tally;

typedef struct tp_player_status {
    tp_fixed x, y, z;
    tp_angle angle;
    int32_t health;
} tp_player_status;

typedef struct tp_game_status {
    tp_version version;
    int32_t tic;
    tp_phase phase;
    int32_t random_index;
    tp_tally level; /* the current level, or the last one */
    bool exiting;   /* an exit was reached; the level ends on the next tic */
    tp_player_status players[TP_MAX_PLAYERS];
    /* Which of PLAYPAL's the original asks for. Damage that heals can make it negative, and frames
     * then show the first. */
    int32_t palette;
} tp_game_status;

TP_API void tp_game_get_status(const tp_game *game, tp_game_status *status);

typedef struct tp_exit {
    tp_tally level;
    bool secret;
    bool intermission; /* false where an episode ends without one */
} tp_exit;

/* The level that the last step left, or NULL. It lasts until the next step. */
TP_API const tp_exit *tp_game_last_exit(const tp_game *game);

/* What the next step will leave, while the status says `exiting`. A demo may end before that step,
 * and the original still counts its exit. */
TP_API tp_exit tp_game_next_exit(const tp_game *game);

#endif
