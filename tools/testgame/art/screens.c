/* The pictures of intermissions and finales, and the music lumps that go with them. */
#include "art/art.h"
#include "art/patterns.h"

enum { COMMERCIAL_MAPS = 32, EPISODES = 4, EPISODE_MAPS = 9, BACKDROP_PERIOD = 16 };

/* clang-format off */
static const struct {
    const char *name, *text;
} labels[] = {
    {"WIMINUS", "-"}, {"WIPCNT", "%"}, {"WICOLON", ":"}, {"WIF", "DONE"}, {"WIENTER", "NEXT"},
    {"WIOSTK", "KILLS"}, {"WIOSTI", "ITEMS"}, {"WIOSTS", "SCRT"}, {"WISCRT2", "SECRETS"},
    {"WIOBJ", "ITEMS"}, {"WIFRGS", "FRAGS"}, {"WITIME", "TIME"}, {"WISUCKS", "AGES"},
    {"WIPAR", "PAR"}, {"WIKILRS", "BY"}, {"WIVCTMS", "OF"}, {"WIMSTT", "SUM"}, {"WIURH0", "< HERE"},
    {"WIURH1", "THERE"}, {"WISPLAT", "X"}, {"M_PAUSE", "PAUSED"},
    {"M_RDTHIS", "READ ME"}, /* without it the reference takes the game for the French edition */
};

static const struct {
    const char *name;
    ramp hue;
    bool commercial;
} backdrops[] = {
    {"INTERPIC", STEEL, true}, {"BOSSBACK", CLAY, true}, {"INTERPIC", STEEL, false},
    {"WIMAP0", MOSS, false}, {"WIMAP1", BROWN, false}, {"WIMAP2", CLAY, false},
    {"CREDIT", BLUE, false}, {"HELP2", TEAL, false}, {"VICTORY2", VIOLET, false},
    {"ENDPIC", STONE, false}, {"PFUB1", GREEN, false}, {"PFUB2", RED, false},
};

/* The original looks these up even when it plays no sound. */
static const char *const tunes[] = {
    "RUNNIN", "STALKS", "COUNTD", "BETWEE", "DOOM", "THE_DA", "SHAWN", "DDTBLU", "IN_CIT", "DEAD",
    "STLKS2", "THEDA2", "DOOM2", "DDTBL2", "RUNNI2", "DEAD2", "STLKS3", "ROMERO", "SHAWN2",
    "MESSAG", "COUNT2", "DDTBL3", "AMPIE", "THEDA3", "ADRIAN", "MESSG2", "ROMER2", "TENSE",
    "SHAWN3", "OPENIN", "EVIL", "ULTIMA", "READ_M", "DM2INT", "INTER", "BUNNY", "VICTOR",
};
/* clang-format on */

static void add_label(archive *wad, phrase name, phrase text) {
    add_picture(wad, name.text, new_label(text.text, 2, YELLOW));
}

static void add_episode_pictures(archive *wad) {
    static const int animations[] = {10, 9, 6};
    for (int episode = 0; episode < EPISODES; episode++) {
        for (int map = 0; map < EPISODE_MAPS; map++) {
            add_label(wad, worded("WILV%d%d", episode, map), worded("%d.%d", episode + 1, map + 1));
            add_lump(wad, worded("D_E%dM%d", episode + 1, map + 1).text);
        }
    }
    for (int episode = 0; episode < (int)COUNT_OF(animations); episode++)
        for (int i = 0; i < 3 * animations[episode]; i++)
            add_label(wad, worded("WIA%d%02d%02d", episode, i / 3, i % 3), worded("%c", 'A' + i));
    for (int shots = 0; shots <= 6; shots++)
        add_label(wad, worded("END%d", shots), worded("END %d", shots));
}

void add_screens(archive *wad, tp_edition edition) {
    bool commercial = edition == TP_EDITION_COMMERCIAL;
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        add_picture(wad, labels[i].name, new_label(labels[i].text, 2, GREY));
    for (int digit = 0; digit <= 9; digit++)
        add_label(wad, worded("WINUM%d", digit), worded("%d", digit));
    for (int player = 1; player <= TP_MAX_PLAYERS; player++)
        add_label(wad, worded("WIBP%d", player), worded("P%d", player));
    for (size_t i = 0; i < COUNT_OF(backdrops); i++) {
        if (backdrops[i].commercial != commercial)
            continue;
        surface look = {plates, SOOT, backdrops[i].hue, BACKDROP_PERIOD, 100, 0};
        add_picture(wad, backdrops[i].name,
                    new_surface(&look, TP_SCREEN_WIDTH, TP_SCREEN_HEIGHT, BACKDROP_PERIOD));
    }
    for (size_t i = 0; i < COUNT_OF(tunes); i++)
        add_lump(wad, worded("D_%s", tunes[i]).text);
    if (!commercial)
        add_episode_pictures(wad);
    for (int map = 0; commercial && map < COMMERCIAL_MAPS; map++)
        add_label(wad, worded("CWILV%02d", map), worded("MAP %d", map + 1));
}
