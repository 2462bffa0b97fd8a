/* Everything that one frame shows, as plain data. */
#ifndef GAME_SCREEN_H
#define GAME_SCREEN_H

#include "content/content.h"
#include "ticproof/game.h"
#include "ticproof/scene.h"

enum {
    KEY_SLOTS = 3,
    MAPPED_EPISODES = 3, /* those with a world map */
    MAX_MAP_ANIMATIONS = 10,
    TICS_PER_LETTER = 3, /* of a story */
    NO_NUMBER = 1994,    /* the original draws nothing for this value, wherever it turns up */
};

/* Faces come in five rows by health, from healthy to nearly dead; two more stand alone. */
enum face_picture {
    FACE_AHEAD, /* three glances */
    FACE_RIGHT = 3,
    FACE_LEFT,
    FACE_OUCH,
    FACE_GRIN,
    FACE_RAMPAGE,
    FACES_IN_ROW,
    FACE_GOD = 5 * FACES_IN_ROW,
    FACE_DEAD,
};

typedef struct status_bar {
    int32_t health, armor, frags;
    int32_t ready_ammo; /* NO_NUMBER for a weapon that uses none */
    int32_t ammo[AMMO_KINDS], max_ammo[AMMO_KINDS];
    int32_t weapons;         /* a bit for each weapon owned */
    int32_t keys[KEY_SLOTS]; /* the number of the STKEYS picture, or TP_NONE */
    int32_t face;            /* row * FACES_IN_ROW + face_picture */
} status_bar;

typedef enum intermission_page {
    PAGE_COUNTING,
    PAGE_NEXT_MAP, /* "entering", with the world map in the first three episodes */
    PAGE_LEAVING,  /* the same with a steady pointer; all that Doom II shows of it */
} intermission_page;

typedef struct intermission_screen {
    intermission_page page;
    int32_t episode, finished, next; /* all from 1 */
    bool visited_secret, pointer_lit;
    bool shows_frags; /* in co-op */
    /* The numbers as far as they have counted up: percentages, and seconds. A negative percentage
     * or time has not appeared yet. */
    int32_t kills[TP_MAX_PLAYERS], items[TP_MAX_PLAYERS], secrets[TP_MAX_PLAYERS];
    int32_t time, par;
    int32_t frags[TP_MAX_PLAYERS][TP_MAX_PLAYERS],
        frag_totals[TP_MAX_PLAYERS]; /* totals: co-op too */
    /* The world map's animations, each with its picture's number, or negative while hidden. */
    struct {
        int32_t x, y, picture;
    } animations[MAX_MAP_ANIMATIONS];
    int32_t animation_count;
} intermission_screen;

typedef enum finale_page { PAGE_STORY, PAGE_ARTWORK, PAGE_CAST } finale_page;

typedef struct finale_screen {
    finale_page page;
    int32_t tics; /* since the page began */
    int32_t episode;
    const char *text;      /* the story or the cast member's name; "" unless a patch gives it */
    const char *backdrop;  /* the story's flat, already renamed; nullptr if there is none */
    int32_t sprite, frame; /* the cast member */
} finale_screen;

/* It points into the game, so it lasts until that game's next step. */
typedef struct screen {
    const tp_content *content;
    tp_edition edition; /* an old version sees a retail IWAD as a registered one */
    tp_version version;
    tp_phase phase;
    int32_t palette;
    bool paused, netgame, deathmatch;
    int32_t viewer;
    bool in_game[TP_MAX_PLAYERS];

    /* The level, or the last one. Its geometry is new whenever the name, map or content is. */
    const tp_map *map;
    lump_name map_name;
    int32_t sky;

    /* Only those of the current phase are filled in. */
    tp_scene scene;
    status_bar bar;
    intermission_screen intermission;
    finale_screen finale;
} screen;

/* As tp_game_status has it. */
int32_t wanted_palette(const tp_game *game);

/* Refuses a game that has failed. */
bool game_describe(const tp_game *game, screen *out, tp_error *error);

#endif
