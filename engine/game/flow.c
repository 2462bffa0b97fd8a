#include "game/flow.h"

#include "game/face.h"
#include "game/finale.h"
#include "game/intermission.h"
#include "game/maps.h"
#include "sim/player.h"
#include "sim/setup.h"
#include "sim/starts.h"
#include "sim/storage.h"
#include "sim/tick.h"

#include <string.h>

enum { EPISODE_END = 8, SPECIAL_KIND = 3, SPECIAL_PAUSE = 1 };

static void choose_sky(tp_game *game) {
    sim *s = &game->sim;
    const campaign *c = campaign_of(game);
    const char *name = strings_rename(&s->content->strings, sky_name(game, c->episode, c->map));
    int32_t sky = graphics_find_texture(&s->content->graphics, name_from(name));
    if (sky == TP_NONE)
        sim_report(s, "missing-sky", "there is no texture %.8s, which stops the original", name);
    game->flow.sky = max_int(sky, 0);
}

void load_map(tp_game *game, const campaign *c, tp_reporter reporter) {
    game->map_name = name_map(game, c->episode, c->map);
    sim_load_level(&game->sim, game->map_name.text, reporter);
}

static void enter_map(tp_game *game, campaign so_far) {
    sim *s = &game->sim;
    load_map(game, &so_far, s->reporter);
    sim_begin_level(s, &so_far);
    if (so_far.tic == 0 || s->rules.sky_follows_map)
        choose_sky(game);
    game->flow.phase = TP_PHASE_LEVEL;
    game->flow.paused = false;
    reset_face(game);
}

/* The original bends a demo's episode and map into range. */
void begin_game(tp_game *game) {
    const sim *s = &game->sim;
    campaign first = {.episode = s->settings.episode, .animation_time = TP_NONE};
    if (s->edition == TP_EDITION_SHAREWARE)
        first.episode = 1;
    else if (!s->rules.fourth_episode)
        first.episode = clamp_int(first.episode, 1, 3);
    else if (first.episode == 0)
        first.episode = 4;
    first.map = clamp_int(s->settings.map, 1, is_commercial(game) ? UINT8_MAX : SECRET_MAP);
    if (first.map != s->settings.map ||
        (first.episode != s->settings.episode && !is_commercial(game)))
        report_finding(s->reporter, "map-out-of-range", TP_NONE,
                       "this game has no episode %d map %d, so %s plays, as in the original",
                       s->settings.episode, s->settings.map,
                       name_map(game, first.episode, first.map).text);
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++)
        first.players[i].life = LIFE_REBORN;
    game->flow = (flow){.next_map = 1, .face.rampage_countdown = TP_NONE};
    enter_map(game, first);
}

tp_tally tally_level(const tp_game *game) {
    const world *w = game->sim.world;
    tp_tally tally = {
        .episode = w->campaign.episode,
        .map = w->campaign.map,
        .tics = w->time,
        .par_tics = par_seconds(game) * TP_TICS_PER_SECOND,
        .kills = w->kills,
        .items = w->items,
        .secrets = w->secrets,
        .unclaimed_kills = w->unclaimed_kills,
    };
    memcpy(tally.name, game->map_name.text, sizeof tally.name);
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
        tally.in_game[i] = game->sim.settings.in_game[i];
        tally.scores[i] = w->campaign.players[i].score;
    }
    return tally;
}

tp_exit tp_game_next_exit(const tp_game *game) {
    bool ends_episode = !is_commercial(game) && campaign_of(game)->map == EPISODE_END;
    return (tp_exit){tally_level(game), game->flow.secret_exit, !ends_episode};
}

static void leave_level(tp_game *game) {
    campaign *c = campaign_of(game);
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
        finish_level(&c->players[i]);
        c->players[i].visited_secret |= !is_commercial(game) && c->map == SECRET_MAP;
    }
    game->just_exited = true;
    game->last_exit = tp_game_next_exit(game);
    if (!game->last_exit.intermission) {
        begin_finale(game);
        return;
    }
    game->flow.phase = TP_PHASE_INTERMISSION;
    game->flow.next_map = map_after_exit(game);
    begin_intermission(game);
}

static bool awaits_rebirth(const sim *s, int32_t number) {
    return s->settings.in_game[number] && player_number(s, number)->life == LIFE_REBORN;
}

static bool must_restart(const sim *s) {
    for (int32_t i = 0; i < TP_MAX_PLAYERS && !s->netgame; i++)
        if (awaits_rebirth(s, i))
            return true;
    return false;
}

/* A lone player's restart takes the place of an exit reached in the same tic. */
bool is_exiting(const tp_game *game) {
    return game->flow.pending == PENDING_EXIT && !must_restart(&game->sim);
}

static void revive_players(tp_game *game) {
    sim *s = &game->sim;
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
        const player *p = player_number(s, i);
        if (!awaits_rebirth(s, i))
            continue;
        respawn_player(s, i);
        if (p == viewer_of(game) && p->life == LIFE_ALIVE)
            reset_face(game);
    }
}

static void act_on_pending(tp_game *game) {
    int32_t what = game->flow.pending;
    game->flow.pending = PENDING_NOTHING;
    if (what == PENDING_EXIT) {
        leave_level(game);
    } else if (what != PENDING_NOTHING) {
        campaign so_far = *campaign_of(game);
        if (what == PENDING_NEXT_MAP)
            so_far.map = game->flow.next_map;
        enter_map(game, so_far);
    }
}

/* A command to save changes nothing, and no file is written. */
static void take_commands(tp_game *game, const tp_command *commands) {
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
        if (!game->sim.settings.in_game[i])
            continue;
        player *p = player_number(&game->sim, i);
        p->forward = (int32_t)commands[i].forward;
        p->side = (int32_t)commands[i].side;
        p->turn = commands[i].turn;
        p->buttons = commands[i].buttons;
        game->flow.paused ^=
            (p->buttons & TP_BUTTON_SPECIAL) && (p->buttons & SPECIAL_KIND) == SPECIAL_PAUSE;
    }
}

static void tick_level(tp_game *game) {
    world *w = game->sim.world;
    if (!game->flow.paused)
        sim_tick(&game->sim);
    if (w->exit != EXIT_NONE) {
        game->flow.pending = PENDING_EXIT;
        game->flow.secret_exit = w->exit == EXIT_SECRET;
        w->exit = EXIT_NONE;
    }
    tick_face(game);
}

static void end_intermission(tp_game *game) {
    player_number(&game->sim, game->sim.settings.viewer)->visited_secret |= game->flow.secret_exit;
    if (chapter_ends(game))
        begin_finale(game);
    else
        game->flow.pending = PENDING_NEXT_MAP;
}

void advance_game(tp_game *game, const tp_command commands[TP_MAX_PLAYERS]) {
    game->just_exited = false;
    storage_tidy(&game->sim);
    if (must_restart(&game->sim))
        game->flow.pending = PENDING_RESTART;
    else
        revive_players(game);
    act_on_pending(game);
    take_commands(game, commands);
    if (game->flow.phase == TP_PHASE_LEVEL)
        tick_level(game);
    else if (game->flow.phase == TP_PHASE_FINALE)
        game->flow.pending = tick_finale(game) ? PENDING_NEXT_MAP : PENDING_NOTHING;
    else if (tick_intermission(game))
        end_intermission(game);
    campaign_of(game)->tic++;
}
