/* The status bar, its faces, and the font. */
#include "art/art.h"
#include "art/figure.h"
#include "art/patterns.h"

enum { BAR_HEIGHT = 32, PAIN_LEVELS = 5 };

static const surface casing = {plates, STEEL, STEEL, 64, BAR_HEIGHT, 0};
static const ramp player_hues[TP_MAX_PLAYERS] = {GREEN, GREY, BROWN, RED};

static void add_bar(archive *wad) {
    static const struct {
        int x, width;
        const char *caption;
    } panels[] = {{2, 44, "AMMO"},    {49, 55, "HEALTH"}, {106, 35, "FRAGS"}, {144, 33, ""},
                  {180, 55, "ARMOR"}, {237, 11, ""},      {250, 68, ""}};
    static const char *const ammo[] = {"BULL", "SHEL", "RCKT", "CELL"};
    image *bar = new_surface(&casing, TP_SCREEN_WIDTH, BAR_HEIGHT, TP_SCREEN_WIDTH);
    for (size_t i = 0; i < COUNT_OF(panels); i++) {
        fill(bar, panels[i].x, 2, panels[i].width, *panels[i].caption ? 19 : 28, colour(SOOT, 7));
        write_text(bar, panels[i].x + panels[i].width / 2 - 10, 24, panels[i].caption, 1, GREY);
    }
    for (int i = 0; i < 4; i++) {
        write_text(bar, 254, 5 + 6 * i, ammo[i], 1, GREY);
        write_text(bar, 293, 5 + 6 * i, "/", 1, GREY);
    }
    add_picture(wad, "STBAR", bar);
    image *arms = new_surface(&casing, 38, BAR_HEIGHT, 38);
    fill(arms, 2, 2, 35, 19, colour(SOOT, 7));
    write_text(arms, 12, 24, "ARMS", 1, GREY);
    add_picture(wad, "STARMS", arms);
}

static void add_face(archive *wad, phrase name, int pain, int glance, int gape, ramp eyes) {
    const rod model[] = {
        {{0, 0, 16}, {0, 0, 18}, 11, GREEN, 0},
        {{glance / 2, 5, 11}, {glance / 2, 5, 15}, 8, SKIN, 0},
        {{glance - 4, 14, 16}, {glance - 3, 14, 16}, 1, eyes, 0},
        {{glance + 3, 14, 16}, {glance + 4, 14, 16}, 1, eyes, 0},
        {{glance / 2 - 2, 14, 8}, {glance / 2 + 2, 14, 8}, gape, CLAY, 0},
        {{-5, 16, 22}, {-6, 16, 23 - 3 * pain}, pain > 0, RED, 0},
        {.radius = 0},
    };
    image *face = new_figure(&(figure){model, GREEN, GREEN, 90}, (pose){});
    face->left = -7;
    face->top = -4;
    add_picture(wad, name.text, face);
}

static void add_faces(archive *wad) {
    for (int pain = 0; pain < PAIN_LEVELS; pain++) {
        for (int look = 0; look < 3; look++)
            add_face(wad, worded("STFST%d%d", pain, look), pain, 2 - 2 * look, 1, SOOT);
        add_face(wad, worded("STFTR%d0", pain), pain, 4, 1, SOOT);
        add_face(wad, worded("STFTL%d0", pain), pain, -4, 1, SOOT);
        add_face(wad, worded("STFOUCH%d", pain), pain, 0, 4, BLUE);
        add_face(wad, worded("STFEVL%d", pain), pain, 0, 3, RED);
        add_face(wad, worded("STFKILL%d", pain), pain, 0, 3, SOOT);
    }
    add_face(wad, worded("STFGOD0"), 0, 0, 1, YELLOW);
    add_face(wad, worded("STFDEAD0"), PAIN_LEVELS, 0, 4, SKIN);
    for (int i = 0; i < TP_MAX_PLAYERS; i++) {
        surface look = {plates, player_hues[i], player_hues[i], 35, 31, 0};
        add_picture(wad, worded("STFB%d", i).text, new_surface(&look, 35, 31, 35));
        add_picture(wad, worded("STPB%d", i).text, new_surface(&look, 35, 31, 35));
    }
}

void add_status_bar(archive *wad) {
    static const ramp key_hues[] = {BLUE, YELLOW, RED};
    add_bar(wad);
    add_faces(wad);
    for (int digit = 0; digit <= 9; digit++) {
        phrase text = worded("%d", digit);
        add_picture(wad, worded("STTNUM%d", digit).text, new_label(text.text, 3, FLAME));
        add_picture(wad, worded("STYSNUM%d", digit).text, new_label(text.text, 1, YELLOW));
        add_picture(wad, worded("STGNUM%d", digit).text, new_label(text.text, 1, STEEL));
    }
    add_picture(wad, "STTPRCNT", new_label("%", 3, FLAME));
    add_picture(wad, "STTMINUS", new_label("-", 2, FLAME));
    for (int i = 0; i < 6; i++)
        add_picture(wad, worded("STKEYS%d", i).text,
                    new_label(i < 3 ? "=" : "@", 1, key_hues[i % 3]));
    for (int letter = '!'; letter <= '_'; letter++)
        add_picture(wad, worded("STCFN%03d", letter).text,
                    new_label(worded("%c", letter).text, 1, YELLOW));
}
