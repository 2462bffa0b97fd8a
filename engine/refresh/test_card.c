/* The 2D calls that no game reaches, and all the others, over the lower half of the screen. */
#include "refresh/screens.h"

enum { TOP = TP_SCREEN_HEIGHT / 2, SIDE = 16, CELL = 40 };

static tp_rect cell(int32_t column) {
    return (tp_rect){4 + column * (CELL + 4), TOP + 54, CELL, CELL - 4};
}

static void draw_raw_images(canvas *on) {
    uint8_t indexed[SIDE * SIDE], rgba[SIDE * SIDE][4], intensity[SIDE * SIDE][2];
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        uint8_t across = (uint8_t)(i % SIDE * 17), down = (uint8_t)(i / SIDE * 17);
        indexed[i] = (uint8_t)i;
        rgba[i][0] = intensity[i][0] = across;
        rgba[i][1] = 255 - across;
        rgba[i][2] = 255 - down;
        rgba[i][3] = intensity[i][1] = down;
    }
    const tp_raw_image images[] = {
        {TP_RAW_INDEXED, SIDE, SIDE, indexed},
        {TP_RAW_RGBA, SIDE, SIDE, (const uint8_t *)rgba},
        {TP_RAW_INTENSITY_ALPHA, SIDE, SIDE, (const uint8_t *)intensity},
    };
    for (int32_t i = 0; i < 3; i++)
        on->calls->draw_raw(on->module, cell(i), &images[i]);
}

static void draw_pictures(canvas *on) {
    art picture = canvas_numbered(on, "STTNUM", 7, 1);
    if (picture.number == TP_NONE)
        return;
    for (int32_t flips = 0; flips < 4; flips++)
        on->calls->draw_picture(on->module, 4 + flips * CELL / 2, TOP + 28, picture.number, flips);
    on->calls->draw_stretched(on->module, cell(3), picture.number);
    /* One hangs off each side. */
    on->calls->draw_picture(on->module, -picture.width / 2, TOP + 4, picture.number, 0);
    on->calls->draw_stretched(on->module, (tp_rect){300, 180, CELL, CELL}, picture.number);
}

void draw_test_card(canvas *on) {
    on->calls->draw_fade(on->module);
    int32_t flats = on->content->graphics.end_flat - on->content->graphics.first_flat;
    if (flats > 0)
        on->calls->draw_tile(on->module, (tp_rect){180, TOP + 20, 110, 75}, flats / 2);
    for (int32_t i = 0; i < 8; i++)
        on->calls->draw_fill(on->module, (tp_rect){92 + 10 * i, TOP + 24, 9, 24},
                             (uint8_t)(i * 32 + 16));
    draw_raw_images(on);
    draw_pictures(on);
    int32_t x = 16;
    for (const char *next = "Test card: 0123456789"; *next; next++) {
        canvas_draw_character(on, x, TOP + 8, *next);
        x += canvas_character_width(on, *next);
    }
}
