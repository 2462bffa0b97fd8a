/* The screens between two maps: the scores, and the world map. */
#include "base/fixed.h"
#include "refresh/screens.h"

enum {
    EPISODE_MAPS = 9,
    NAMED_MAPS = 32,
    FIRST_SECRET_MAP = 31,
    TITLE_TOP = 2,
    PLAYER_SPACING = 33,
    LONGEST_TIME = 61 * 59, /* seconds */
};

typedef struct spot {
    int16_t x, y;
} spot;

static const spot spots[MAPPED_EPISODES][EPISODE_MAPS] = {
    {{185, 164},
     {148, 143},
     {69, 122},
     {209, 102},
     {116, 89},
     {166, 55},
     {71, 56},
     {135, 29},
     {71, 24}},
    {{254, 25},
     {97, 50},
     {188, 64},
     {128, 78},
     {214, 92},
     {133, 130},
     {208, 136},
     {148, 140},
     {235, 158}},
    {{156, 168},
     {48, 154},
     {174, 95},
     {265, 75},
     {130, 48},
     {279, 23},
     {198, 48},
     {140, 25},
     {281, 136}},
};

static bool is_commercial(const screen *shown) {
    return shown->edition == TP_EDITION_COMMERCIAL;
}

static bool has_world_map(const screen *shown) {
    int32_t episode = shown->intermission.episode;
    return !is_commercial(shown) && episode >= 1 && episode <= MAPPED_EPISODES;
}

static void draw_named(canvas *on, int32_t x, int32_t y, const char *name) {
    canvas_draw(on, x, y, canvas_named(on, name));
}

static void draw_background(canvas *on, const screen *shown) {
    const intermission_screen *state = &shown->intermission;
    if (!has_world_map(shown)) {
        draw_named(on, 0, 0, "INTERPIC");
        return;
    }
    canvas_draw(on, 0, 0, canvas_numbered(on, "WIMAP", state->episode - 1, 1));
    for (int32_t i = 0; i < state->animation_count; i++) {
        if (state->animations[i].picture < 0)
            continue;
        int32_t source = state->episode == 2 && i == 8 ? 4 : i; /* it has no pictures of its own */
        int32_t number = (state->episode - 1) * 10000 + source * 100 + state->animations[i].picture;
        canvas_draw(on, state->animations[i].x, state->animations[i].y,
                    canvas_numbered(on, "WIA", number, 5));
    }
}

static art map_title(canvas *on, const screen *shown, int32_t map) {
    if (is_commercial(shown))
        return canvas_numbered(on, "CWILV", map - 1, 2);
    return canvas_numbered(on, "WILV", (shown->intermission.episode - 1) * 10 + map - 1, 2);
}

static void draw_centred(canvas *on, int32_t y, art picture) {
    canvas_draw(on, (TP_SCREEN_WIDTH - picture.width) / 2, y, picture);
}

/* The lines are spaced by the height of the map's title, whichever line that is. */
static void draw_heading(canvas *on, art upper, art lower, art title) {
    draw_centred(on, TITLE_TOP, upper);
    draw_centred(on, TITLE_TOP + 5 * title.height / 4, lower);
}

/* Right-aligned at x, in `digits` digits or, for 0, as many as it needs. Returns its left edge. */
static int32_t draw_number(canvas *on, int32_t x, int32_t y, int32_t value, int32_t digits) {
    uint32_t rest = (uint32_t)wrap_abs(value);
    if (rest == NO_NUMBER)
        return 0;
    int32_t width = canvas_numbered(on, "WINUM", 0, 1).width;
    bool padded = digits > 0;
    do {
        x -= width;
        canvas_draw(on, x, y, canvas_numbered(on, "WINUM", (int32_t)(rest % 10), 1));
        rest /= 10;
    } while (padded ? --digits > 0 : rest > 0);
    if (value < 0 && canvas_has(on, "WIMINUS"))
        draw_named(on, x -= 8, y, "WIMINUS");
    return x;
}

static void draw_percentage(canvas *on, int32_t x, int32_t y, int32_t value) {
    if (value < 0)
        return;
    draw_named(on, x, y, "WIPCNT");
    draw_number(on, x, y, value, 0);
}

static void draw_time(canvas *on, int32_t x, int32_t y, int32_t seconds) {
    if (seconds < 0)
        return;
    if (seconds > LONGEST_TIME) {
        art verdict = canvas_named(on, "WISUCKS");
        canvas_draw(on, x - verdict.width, y, verdict);
        return;
    }
    art colon = canvas_named(on, "WICOLON");
    x = draw_number(on, x, y, seconds % 60, 2) - colon.width;
    canvas_draw(on, x, y, colon);
    if (seconds >= 60)
        draw_number(on, x, y, seconds / 60, 2);
}

static void draw_solo_scores(canvas *on, const screen *shown) {
    const intermission_screen *state = &shown->intermission;
    int32_t spacing = 3 * canvas_numbered(on, "WINUM", 0, 1).height / 2;
    draw_named(on, 50, 50, "WIOSTK");
    draw_percentage(on, 270, 50, state->kills[shown->viewer]);
    draw_named(on, 50, 50 + spacing, "WIOSTI");
    draw_percentage(on, 270, 50 + spacing, state->items[shown->viewer]);
    draw_named(on, 50, 50 + 2 * spacing, "WISCRT2");
    draw_percentage(on, 270, 50 + 2 * spacing, state->secrets[shown->viewer]);
    draw_named(on, 16, 168, "WITIME");
    draw_time(on, 144, 168, state->time);
    if (state->episode <= MAPPED_EPISODES) {
        draw_named(on, 176, 168, "WIPAR");
        draw_time(on, 304, 168, state->par);
    }
}

static void draw_cooperative_scores(canvas *on, const screen *shown) {
    enum { TOP = 50, COLUMN = 64 };
    const intermission_screen *state = &shown->intermission;
    art viewer = canvas_named(on, "STFST01");
    int32_t left = (state->shows_frags ? 32 : 64) + viewer.width / 2;
    /* The French release has a shorter word for items, and other WADs have taken it over. */
    const char *items = canvas_has(on, "WIOBJ") ? "WIOBJ" : "WIOSTI";
    const char *const headings[] = {"WIOSTK", items, "WIOSTS", "WIFRGS"};
    for (int32_t i = 0; i < (state->shows_frags ? 4 : 3); i++) {
        art heading = canvas_named(on, headings[i]);
        canvas_draw(on, left + (i + 1) * COLUMN - heading.width, TOP, heading);
    }

    int32_t y = TOP + canvas_named(on, "WIOSTK").height;
    int32_t numbers = left - canvas_named(on, "WIPCNT").width;
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++) {
        if (!shown->in_game[i])
            continue;
        art badge = canvas_numbered(on, "STPB", i, 1);
        canvas_draw(on, left - badge.width, y, badge);
        if (i == shown->viewer)
            canvas_draw(on, left - badge.width, y, viewer);
        draw_percentage(on, numbers + COLUMN, y + 10, state->kills[i]);
        draw_percentage(on, numbers + 2 * COLUMN, y + 10, state->items[i]);
        draw_percentage(on, numbers + 3 * COLUMN, y + 10, state->secrets[i]);
        if (state->shows_frags)
            draw_number(on, left + 4 * COLUMN, y + 10, state->frag_totals[i], 0);
        y += PLAYER_SPACING;
    }
}

enum { MATRIX_LEFT = 42, MATRIX_TOP = 68, MATRIX_COLUMN = 40, MATRIX_TOTALS = 269 };

static void draw_matrix_badges(canvas *on, int32_t player, bool is_viewer) {
    art badge = canvas_numbered(on, "STPB", player, 1);
    int32_t left = MATRIX_LEFT - badge.width / 2, x = left + (player + 1) * MATRIX_COLUMN;
    int32_t top = MATRIX_TOP - PLAYER_SPACING, y = MATRIX_TOP + player * PLAYER_SPACING;
    canvas_draw(on, x, top, badge);
    canvas_draw(on, left, y, badge);
    if (is_viewer) {
        draw_named(on, x, top, "STFDEAD0");
        draw_named(on, left, y, "STFST01");
    }
}

static void draw_deathmatch_scores(canvas *on, const screen *shown) {
    const intermission_screen *state = &shown->intermission;
    art total = canvas_named(on, "WIMSTT");
    canvas_draw(on, MATRIX_TOTALS - total.width / 2, MATRIX_TOP - PLAYER_SPACING + 10, total);
    draw_named(on, 10, 100, "WIKILRS");
    draw_named(on, 5, 50, "WIVCTMS");
    for (int32_t i = 0; i < TP_MAX_PLAYERS; i++)
        if (shown->in_game[i])
            draw_matrix_badges(on, i, i == shown->viewer);

    int32_t digit = canvas_numbered(on, "WINUM", 0, 1).width;
    for (int32_t killer = 0; killer < TP_MAX_PLAYERS; killer++) {
        if (!shown->in_game[killer])
            continue;
        int32_t y = MATRIX_TOP + 10 + killer * PLAYER_SPACING;
        for (int32_t victim = 0; victim < TP_MAX_PLAYERS; victim++)
            if (shown->in_game[victim])
                draw_number(on, MATRIX_LEFT + (victim + 1) * MATRIX_COLUMN + digit, y,
                            state->frags[killer][victim], 2);
        draw_number(on, MATRIX_TOTALS + digit, y, state->frag_totals[killer], 2);
    }
}

static void draw_scores(canvas *on, const screen *shown) {
    int32_t finished = shown->intermission.finished;
    if (!is_commercial(shown) || finished <= NAMED_MAPS) {
        art title = map_title(on, shown, finished);
        draw_heading(on, title, canvas_named(on, "WIF"), title);
    } else {
        draw_centred(on, TITLE_TOP, canvas_named(on, "WIF"));
    }
    if (shown->deathmatch)
        draw_deathmatch_scores(on, shown);
    else if (shown->netgame)
        draw_cooperative_scores(on, shown);
    else
        draw_solo_scores(on, shown);
}

/* Draws nothing, and returns false, if the marker would reach the screen's edge. */
static bool mark_map(canvas *on, const screen *shown, int32_t map, const char *name) {
    if (map < 1 || map > EPISODE_MAPS)
        return false;
    spot at = spots[shown->intermission.episode - 1][map - 1];
    art marker = canvas_named(on, name);
    tp_rect area = art_area(marker, at.x, at.y);
    bool fits = area.x >= 0 && area.x + area.width < TP_SCREEN_WIDTH && area.y >= 0 &&
                area.y + area.height < TP_SCREEN_HEIGHT;
    if (fits)
        canvas_draw(on, at.x, at.y, marker);
    return fits;
}

static void draw_progress(canvas *on, const screen *shown) {
    const intermission_screen *state = &shown->intermission;
    int32_t reached = state->finished == EPISODE_MAPS ? state->next - 1 : state->finished;
    for (int32_t map = 1; map <= reached; map++)
        mark_map(on, shown, map, "WISPLAT");
    if (state->visited_secret)
        mark_map(on, shown, EPISODE_MAPS, "WISPLAT");
    if ((state->pointer_lit || state->page == PAGE_LEAVING) &&
        !mark_map(on, shown, state->next, "WIURH0"))
        mark_map(on, shown, state->next, "WIURH1");
}

void draw_intermission(canvas *on, const screen *shown) {
    draw_background(on, shown);
    if (shown->intermission.page == PAGE_COUNTING) {
        draw_scores(on, shown);
        return;
    }
    if (has_world_map(shown))
        draw_progress(on, shown);
    if (!is_commercial(shown) || shown->intermission.next != FIRST_SECRET_MAP) {
        art title = map_title(on, shown, shown->intermission.next);
        draw_heading(on, canvas_named(on, "WIENTER"), title, title);
    }
}
