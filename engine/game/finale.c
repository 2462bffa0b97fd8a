#include "game/finale.h"

#include "sim/thing.h"

enum {
    SKIP_DELAY = 50,
    READING_TICS = 250,
    LAST_MAP = 30,
    WALK_FRAMES = 12,
    MAX_ATTACK_FRAMES = 24,
    STILL_FRAME_TICS = 15,
};

static const struct chapter {
    int32_t map;
    bool by_secret_exit;
    char backdrop[9];
} chapters[CHAPTER_STORIES] = {
    {6, false, "SLIME16"},        {11, false, "RROCK14"}, {20, false, "RROCK07"},
    {LAST_MAP, false, "RROCK17"}, {15, true, "RROCK13"},  {31, true, "RROCK19"},
};

static const char episode_backdrops[EPISODE_STORIES][9] = {"FLOOR4_8", "SFLR6_1", "MFLR8_4",
                                                           "MFLR8_3"};

static const thing_type cast[CAST_SIZE] = {
    THING_ZOMBIEMAN,      THING_SHOTGUNNER, THING_CHAINGUNNER, THING_IMP,       THING_DEMON,
    THING_LOST_SOUL,      THING_CACODEMON,  THING_HELL_KNIGHT, THING_BARON,     THING_ARACHNOTRON,
    THING_PAIN_ELEMENTAL, THING_REVENANT,   THING_MANCUBUS,    THING_ARCH_VILE, THING_MASTERMIND,
    THING_CYBERDEMON,     THING_PLAYER,
};

static int32_t chapter_of(const tp_game *game) {
    for (int32_t i = 0; i < CHAPTER_STORIES; i++)
        if (chapters[i].map == campaign_of(game)->map &&
            (game->flow.secret_exit || !chapters[i].by_secret_exit))
            return i;
    return TP_NONE;
}

bool chapter_ends(const tp_game *game) {
    return is_commercial(game) && chapter_of(game) != TP_NONE;
}

static int32_t episode_story(const tp_game *game) {
    return min_int(campaign_of(game)->episode, EPISODE_STORIES) - 1;
}

static text_id story_of(const tp_game *game) {
    if (!is_commercial(game))
        return (text_id)(TEXT_EPISODE_STORY + episode_story(game));
    mission told = game->sim.rules.final_doom_stories ? game->sim.content->mission : MISSION_DOOM2;
    int32_t missions_before = (int32_t)(told - MISSION_DOOM2);
    return (text_id)(TEXT_DOOM2_STORY + missions_before * CHAPTER_STORIES + chapter_of(game));
}

void begin_finale(tp_game *game) {
    game->flow.phase = TP_PHASE_FINALE;
    game->flow.finale = (finale){.page = PAGE_STORY};
}

static const thing_def *member_of(const tp_game *game) {
    return &game->sim.definitions.things[cast[game->flow.finale.member]];
}

static void start_walking(tp_game *game) {
    game->flow.finale.frame = member_of(game)->see_frame;
    game->flow.finale.frames_shown = 0;
}

static void begin_cast(tp_game *game) {
    finale *now = &game->flow.finale;
    *now = (finale){.page = PAGE_CAST, .tics = now->tics};
    start_walking(game);
    now->frame_tics = frame_numbered(&game->sim, now->frame)->tics;
}

/* Melee and missile take turns, where the member has both. */
static void start_attacking(tp_game *game) {
    finale *now = &game->flow.finale;
    const int32_t frames[] = {member_of(game)->missile_frame, member_of(game)->melee_frame};
    now->attacking = true;
    now->frame = frames[now->melee_next] ? frames[now->melee_next] : frames[!now->melee_next];
    now->melee_next ^= 1;
}

/* A demo has no key to kill a member with, so only a patch lets the next one on. */
static void tick_cast(tp_game *game) {
    finale *now = &game->flow.finale;
    now->frame_tics = wrap_sub(now->frame_tics, 1);
    if (now->frame_tics > 0)
        return;
    const frame_def *shown = frame_numbered(&game->sim, now->frame);
    bool aimed = false;
    if (shown->tics == -1 || shown->next == FRAME_NONE) {
        now->member = (now->member + 1) % CAST_SIZE;
        start_walking(game);
    } else {
        aimed = now->frame == FRAME_PLAYER_AIM;
        now->frame = shown->next;
        if (++now->frames_shown == WALK_FRAMES && !aimed)
            start_attacking(game);
    }
    if (aimed || (now->attacking && (now->frames_shown == MAX_ATTACK_FRAMES ||
                                     now->frame == member_of(game)->see_frame))) {
        now->attacking = false;
        start_walking(game);
    }
    int32_t tics = frame_numbered(&game->sim, now->frame)->tics;
    now->frame_tics = tics == -1 ? STILL_FRAME_TICS : tics;
}

static bool any_button_down(const tp_game *game) {
    const player *players = campaign_of(game)->players;
    return players[0].buttons | players[1].buttons | players[2].buttons | players[3].buttons;
}

bool tick_finale(tp_game *game) {
    finale *now = &game->flow.finale;
    bool skipped = is_commercial(game) && now->tics > SKIP_DELAY && any_button_down(game);
    bool is_last = campaign_of(game)->map == LAST_MAP;
    if (skipped && is_last)
        begin_cast(game);
    now->tics++;
    if (now->page == PAGE_CAST) {
        tick_cast(game);
    } else if (now->page == PAGE_STORY && !is_commercial(game)) {
        int32_t letters = strings_length(&game->sim.content->strings, story_of(game));
        if (now->tics > (int64_t)letters * TICS_PER_LETTER + READING_TICS)
            *now = (finale){.page = PAGE_ARTWORK};
    }
    return skipped && !is_last;
}

void describe_finale(const tp_game *game, finale_screen *out) {
    const finale *now = &game->flow.finale;
    const strings *patched = &game->sim.content->strings;
    const frame_def *shown = &game->sim.definitions.frames[now->frame];
    const char *text =
        patched->texts[now->page == PAGE_CAST ? (text_id)(TEXT_CAST_NAME + now->member)
                                              : story_of(game)];
    const char *backdrop = is_commercial(game) ? chapters[chapter_of(game)].backdrop
                                               : episode_backdrops[episode_story(game)];
    *out = (finale_screen){
        .page = (finale_page)now->page,
        .tics = now->tics,
        .episode = campaign_of(game)->episode,
        .text = text ? text : "",
        .backdrop = strings_rename(patched, backdrop),
        .sprite = shown->sprite,
        .frame = frame_letter(shown),
    };
}
