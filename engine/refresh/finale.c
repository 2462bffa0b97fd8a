/* What follows an episode or a chapter: its story, its artwork, and the cast call. */
#include "base/fixed.h"
#include "refresh/screens.h"

static void draw_story(canvas *on, const finale_screen *state) {
    enum { MARGIN = 10, LINE_HEIGHT = 11, DELAY = 10 };
    int32_t flat = state->backdrop
                       ? graphics_find_flat(&on->content->graphics, name_from(state->backdrop))
                       : TP_NONE;
    if (flat == TP_NONE)
        on->beyond_original = true;
    else
        on->calls->draw_tile(on->module, (tp_rect){0, 0, TP_SCREEN_WIDTH, TP_SCREEN_HEIGHT}, flat);

    int32_t x = MARGIN, y = MARGIN, typed = (state->tics - DELAY) / TICS_PER_LETTER;
    for (int32_t i = 0; i < typed && state->text[i]; i++) {
        char character = state->text[i];
        if (character == '\n') {
            x = MARGIN;
            y += LINE_HEIGHT;
            continue;
        }
        int32_t width = canvas_character_width(on, character);
        if (character != ' ' && x + width > TP_SCREEN_WIDTH)
            break;
        canvas_draw_character(on, x, y, character);
        x += width;
    }
}

/* Two pictures side by side pan across the screen, then the last words are shot through. */
static void draw_scroll(canvas *on, int32_t tics) {
    enum { PAN_START = 230, WORDS_START = 1130, SHOTS_START = 1180, TICS_PER_SHOT = 5, SHOTS = 6 };
    int32_t seam = clamp_int((tics - PAN_START) / 2, 0, TP_SCREEN_WIDTH);
    art left = canvas_named(on, "PFUB2"), right = canvas_named(on, "PFUB1");
    if (left.number != TP_NONE && seam > 0)
        on->calls->draw_picture(on->module, seam - TP_SCREEN_WIDTH, 0, left.number, 0);
    if (right.number != TP_NONE && seam < TP_SCREEN_WIDTH)
        on->calls->draw_picture(on->module, seam, 0, right.number, 0);
    if (tics >= WORDS_START) {
        int32_t shots = clamp_int((tics - SHOTS_START) / TICS_PER_SHOT, 0, SHOTS);
        canvas_draw(on, 108, 68, canvas_numbered(on, "END", shots, 1));
    }
}

static void draw_artwork(canvas *on, const screen *shown) {
    switch (shown->finale.episode) {
    case 1:
        canvas_draw(on, 0, 0,
                    canvas_named(on, shown->version >= TP_VERSION_ULTIMATE ? "CREDIT" : "HELP2"));
        break;
    case 2:
        canvas_draw(on, 0, 0, canvas_named(on, "VICTORY2"));
        break;
    case 3:
        draw_scroll(on, shown->finale.tics);
        break;
    case 4:
        canvas_draw(on, 0, 0, canvas_named(on, "ENDPIC"));
        break;
    default:
        break;
    }
}

static void draw_centred_text(canvas *on, int32_t y, const char *text) {
    int32_t width = 0;
    for (const char *at = text; *at && width < INT16_MAX; at++)
        width += canvas_character_width(on, *at);
    for (int32_t x = TP_SCREEN_WIDTH / 2 - width / 2; *text && x < TP_SCREEN_WIDTH; text++) {
        canvas_draw_character(on, x, y, *text);
        x += canvas_character_width(on, *text);
    }
}

static void draw_cast(canvas *on, const finale_screen *state) {
    canvas_draw(on, 0, 0, canvas_named(on, "BOSSBACK"));
    draw_centred_text(on, 180, state->text);

    const tp_sprite_frame *frame =
        tp_find_sprite_frame(&on->content->graphics.assets, state->sprite, state->frame);
    if (!frame) {
        on->beyond_original = true;
        return;
    }
    canvas_draw_flipped(on, TP_SCREEN_WIDTH / 2, 170, canvas_lump(on, frame->pictures[0]),
                        frame->flipped[0] ? TP_FLIP_X : 0);
}

void draw_finale(canvas *on, const screen *shown) {
    if (shown->finale.page == PAGE_STORY)
        draw_story(on, &shown->finale);
    else if (shown->finale.page == PAGE_ARTWORK)
        draw_artwork(on, shown);
    else
        draw_cast(on, &shown->finale);
}
