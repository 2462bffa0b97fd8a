#include "game/maps.h"

#include <stdio.h>

enum { FIRST_SECRET = 31, SECOND_SECRET = 32, SECRET_FORK = 15 };

static const int16_t episode_pars[][9] = {{30, 75, 120, 90, 165, 180, 180, 30, 165},
                                          {90, 90, 90, 120, 90, 360, 240, 30, 170},
                                          {90, 45, 90, 150, 90, 90, 165, 30, 135}};
static const int16_t doom2_pars[] = {30,  90,  120, 120, 90,  150, 120, 120, 270, 90,  210,
                                     150, 150, 150, 210, 150, 420, 150, 210, 150, 240, 150,
                                     180, 150, 150, 300, 330, 420, 300, 180, 120, 30};

lump_name name_map(const tp_game *game, int32_t episode, int32_t map) {
    lump_name name = {};
    if (is_commercial(game))
        snprintf(name.text, sizeof name.text, "MAP%02u", (uint8_t)map);
    else
        snprintf(name.text, sizeof name.text, "E%uM%u", (uint8_t)episode, (uint8_t)map % 10u);
    return name;
}

/* MAP33 has none, and the original takes the four letters that follow its table for a number. That
 * comes out negative, so the intermission shows no par. */
enum { MAP_PAST_THE_PARS = 33, LETTERS_AS_PAR = -4815398 };

/* The fourth episode has none either, and the original reads on into Doom II's. */
int32_t par_seconds(const tp_game *game) {
    const campaign *c = campaign_of(game);
    if (is_commercial(game) && c->map >= MAP_PAST_THE_PARS)
        return c->map == MAP_PAST_THE_PARS ? LETTERS_AS_PAR : 0;
    if (is_commercial(game))
        return doom2_pars[c->map - 1];
    if (c->episode > (int32_t)COUNT_OF(episode_pars))
        return doom2_pars[c->map];
    return episode_pars[c->episode - 1][c->map - 1];
}

const char *sky_name(const tp_game *game, int32_t episode, int32_t map) {
    static const char names[][5] = {"SKY1", "SKY2", "SKY3", "SKY4"};
    if (is_commercial(game))
        return names[(map >= 12) + (map >= 21)];
    return names[episode <= (int32_t)COUNT_OF(names) ? episode - 1 : 0];
}

int32_t map_after_exit(const tp_game *game) {
    static const int32_t after_secret[] = {4, 6, 7, 3};
    const campaign *c = campaign_of(game);
    int32_t last_choice = game->flow.next_map;
    if (is_commercial(game) && game->flow.secret_exit)
        return c->map == SECRET_FORK    ? FIRST_SECRET
               : c->map == FIRST_SECRET ? SECOND_SECRET
                                        : last_choice;
    if (is_commercial(game))
        return c->map == FIRST_SECRET || c->map == SECOND_SECRET ? SECRET_FORK + 1 : c->map + 1;
    if (game->flow.secret_exit)
        return SECRET_MAP;
    if (c->map != SECRET_MAP)
        return c->map + 1;
    return c->episode <= (int32_t)COUNT_OF(after_secret) ? after_secret[c->episode - 1]
                                                         : last_choice;
}
