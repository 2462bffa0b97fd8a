#include "game/world_map.h"

enum { FORTRESS = 7 };

typedef struct map_animation {
    int16_t x, y, period, pictures;
    int16_t before_map; /* plays once, on the way to that map; or 0 to loop always */
} map_animation;

static const map_animation animations[MAPPED_EPISODES][MAX_MAP_ANIMATIONS + 1] = {
    {{224, 104, 11, 3, 0},
     {184, 160, 11, 3, 0},
     {112, 136, 11, 3, 0},
     {72, 112, 11, 3, 0},
     {88, 96, 11, 3, 0},
     {64, 48, 11, 3, 0},
     {192, 40, 11, 3, 0},
     {136, 16, 11, 3, 0},
     {80, 16, 11, 3, 0},
     {64, 24, 11, 3, 0}},
    {{128, 136, 11, 1, 2},
     {128, 136, 11, 1, 3},
     {128, 136, 11, 1, 4},
     {128, 136, 11, 1, 5},
     {128, 136, 11, 1, 6},
     {128, 136, 11, 1, 7},
     {128, 136, 11, 1, 8},
     {192, 144, 11, 3, 9},
     {128, 136, 11, 1, 9}},
    {{104, 168, 11, 3, 0},
     {40, 136, 11, 3, 0},
     {160, 96, 11, 3, 0},
     {104, 80, 11, 3, 0},
     {120, 32, 11, 3, 0},
     {40, 0, 8, 3, 0}},
};

/* The list ends at a period of 0. */
static const map_animation *animations_of(const tp_game *game) {
    int32_t episode = campaign_of(game)->episode;
    if (is_commercial(game) || episode > MAPPED_EPISODES)
        return &animations[0][MAX_MAP_ANIMATIONS];
    return animations[episode - 1];
}

void begin_world_map(tp_game *game) {
    intermission *now = &game->flow.intermission;
    const map_animation *list = animations_of(game);
    for (int32_t i = 0; list[i].period; i++) {
        int32_t delay = list[i].before_map ? 0 : roll_for_screen(game) % list[i].period;
        now->animations[i].picture = TP_NONE;
        now->animations[i].next_tic = now->tics + 1 + delay;
    }
}

void tick_world_map(tp_game *game) {
    intermission *now = &game->flow.intermission;
    const map_animation *list = animations_of(game);
    for (int32_t i = 0; list[i].period; i++) {
        bool held = list[i].before_map != game->flow.next_map ||
                    (i == FORTRESS && now->page == PAGE_COUNTING);
        if (now->animations[i].next_tic != now->tics || (list[i].before_map && held))
            continue;
        int32_t next = now->animations[i].picture + 1;
        now->animations[i].picture =
            list[i].before_map ? min_int(next, list[i].pictures - 1) : next % list[i].pictures;
        now->animations[i].next_tic += list[i].period;
    }
}

void describe_world_map(const tp_game *game, intermission_screen *out) {
    const map_animation *list = animations_of(game);
    for (int32_t i = 0; list[i].period; i++) {
        out->animations[i].x = list[i].x;
        out->animations[i].y = list[i].y;
        out->animations[i].picture = game->flow.intermission.animations[i].picture;
        out->animation_count++;
    }
}
