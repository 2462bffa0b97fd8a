#include "game/intermission.h"

#include "game/maps.h"
#include "game/world_map.h"

#include <string.h>

enum {
    ROW_PAUSE = TP_TICS_PER_SECOND,
    NEXT_MAP_TICS = 4 * TP_TICS_PER_SECOND,
    LEAVING_TICS = 10,
    MAX_FRAGS = 99,
    AT_ONCE = 1 << 20, /* steps */
};

/* The original adds the frags to its last answer, so one suicide can cancel that. */
static bool shows_frags(const tp_game *game) {
    if (!game->sim.netgame || game->sim.settings.deathmatch)
        return false;
    int32_t sum = game->flow.intermission.shows_frags;
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++)
        sum += frag_total(game, i);
    return sum != 0;
}

static bool has_row(const tp_game *game, int32_t row) {
    if (game->sim.settings.deathmatch)
        return row >= ROW_FRAG_TABLE;
    if (row == ROW_FRAGS)
        return game->flow.intermission.shows_frags;
    return row == ROW_TIME ? !game->sim.netgame : row != ROW_FRAG_TABLE;
}

static int32_t row_from(const tp_game *game, int32_t row) {
    while (!has_row(game, row))
        row++;
    return row;
}

void begin_intermission(tp_game *game) {
    intermission *now = &game->flow.intermission;
    *now = (intermission){
        .page = PAGE_COUNTING,
        .row = row_from(game, ROW_KILLS),
        .countdown = ROW_PAUSE,
        .pointer_lit = now->pointer_lit,
        .shows_frags = shows_frags(game),
        .visited_secret = viewer_of(game)->visited_secret,
        .time = TP_NONE,
        .par = TP_NONE,
    };
    for (int32_t row = ROW_KILLS; row <= ROW_SECRETS && !game->sim.netgame; row++)
        now->counts[row][game->sim.settings.viewer] = TP_NONE;
    begin_world_map(game);
}

/* Returns whether it has arrived. */
static bool count_up(int32_t *shown, int32_t goal, int32_t step) {
    *shown = min_int(*shown + step, goal);
    return *shown == goal;
}

static int32_t final_count(const tp_game *game, int32_t row, int32_t number) {
    const world *w = game->sim.world;
    const tp_score *score = &w->campaign.players[number].score;
    if (row == ROW_FRAGS)
        return frag_total(game, number);
    int32_t got = row == ROW_KILLS   ? score->kills
                  : row == ROW_ITEMS ? score->items
                                     : score->secrets;
    int32_t total = row == ROW_KILLS ? w->kills : row == ROW_ITEMS ? w->items : w->secrets;
    return wrap_mul(got, 100) / max_int(total, 1);
}

/* It takes one more tic to see that nothing moved, and a count past the cap never settles. */
static bool count_frag_table(tp_game *game, int32_t steps) {
    intermission *now = &game->flow.intermission;
    int32_t cap = steps == AT_ONCE ? AT_ONCE : MAX_FRAGS;
    bool settled = true;
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
        for (int32_t j = 0; j < TP_MAX_PLAYERS; j++) {
            int32_t goal = player_number(&game->sim, i)->score.frags[j];
            settled &= now->frags[i][j] == goal;
            count_up(&now->frags[i][j], min_int(goal, cap), steps);
        }
        now->counts[ROW_FRAGS][i] = clamp_int(frag_total(game, i), -cap, cap);
    }
    return settled;
}

static bool count_row(tp_game *game, int32_t row, int32_t steps) {
    intermission *now = &game->flow.intermission;
    if (row == ROW_FRAG_TABLE)
        return count_frag_table(game, steps);
    bool done = true;
    if (row == ROW_TIME) {
        done = count_up(&now->time, game->sim.world->time / TP_TICS_PER_SECOND, 3 * steps);
        return count_up(&now->par, par_seconds(game), 3 * steps) && done;
    }
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++)
        if (game->sim.netgame ? game->sim.settings.in_game[i] : i == game->sim.settings.viewer)
            done &= count_up(&now->counts[row][i], final_count(game, row, i),
                             row == ROW_FRAGS ? steps : 2 * steps);
    return done;
}

static void turn_page(tp_game *game) {
    intermission *now = &game->flow.intermission;
    now->hurry = false;
    if (now->page == PAGE_COUNTING && !is_commercial(game)) {
        now->page = PAGE_NEXT_MAP;
        now->countdown = NEXT_MAP_TICS;
        begin_world_map(game);
    } else {
        now->page = PAGE_LEAVING;
        now->countdown = LEAVING_TICS;
        now->pointer_lit = true;
    }
}

/* A pause comes before each row and after the last. */
static void tick_counting(tp_game *game) {
    intermission *now = &game->flow.intermission;
    bool finished = now->row == ROW_NONE && now->countdown == 0;
    if (now->hurry && finished) {
        turn_page(game);
    } else if (now->hurry) {
        for (; now->row != ROW_NONE; now->row = row_from(game, now->row + 1))
            count_row(game, now->row, AT_ONCE);
        now->hurry = now->countdown = 0;
    } else if (now->countdown) {
        now->countdown--;
    } else if (!finished && count_row(game, now->row, 1)) {
        now->row = row_from(game, now->row + 1);
        now->countdown = ROW_PAUSE;
    }
}

static bool newly_pressed(int32_t *held, bool down) {
    bool pressed = down && !*held;
    *held = down;
    return pressed;
}

bool tick_intermission(tp_game *game) {
    intermission *now = &game->flow.intermission;
    now->tics++;
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
        player *p = player_number(&game->sim, i);
        now->hurry |= newly_pressed(&p->attack_held, p->buttons & TP_BUTTON_ATTACK);
        now->hurry |= newly_pressed(&p->use_held, p->buttons & TP_BUTTON_USE);
    }
    tick_world_map(game);
    if (now->page == PAGE_LEAVING)
        return --now->countdown == 0;
    if (now->page == PAGE_COUNTING)
        tick_counting(game);
    else if (--now->countdown == 0 || now->hurry)
        turn_page(game);
    else
        now->pointer_lit = now->countdown % 32 < 20;
    return false;
}

void describe_intermission(const tp_game *game, intermission_screen *out) {
    const intermission *now = &game->flow.intermission;
    *out = (intermission_screen){
        .page = (intermission_page)now->page,
        .episode = campaign_of(game)->episode,
        .finished = campaign_of(game)->map,
        .next = game->flow.next_map,
        .visited_secret = now->visited_secret,
        .pointer_lit = now->pointer_lit,
        .shows_frags = now->shows_frags,
        .time = now->time,
        .par = now->par,
    };
    memcpy(out->kills, now->counts[ROW_KILLS], sizeof out->kills);
    memcpy(out->items, now->counts[ROW_ITEMS], sizeof out->items);
    memcpy(out->secrets, now->counts[ROW_SECRETS], sizeof out->secrets);
    memcpy(out->frag_totals, now->counts[ROW_FRAGS], sizeof out->frag_totals);
    memcpy(out->frags, now->frags, sizeof out->frags);
    describe_world_map(game, out);
}
