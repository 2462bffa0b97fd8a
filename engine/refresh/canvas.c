#include "refresh/canvas.h"

#include "base/error.h"
#include "content/graphics/images.h"

#include <stdio.h>

enum { SPACE_WIDTH = 4 };

void canvas_set_content(canvas *self, const tp_content *content) {
    self->content = content;
    memset(self->memo, 0, sizeof self->memo);
}

art canvas_lump(canvas *self, int32_t picture) {
    if (picture == TP_NONE)
        return (art){.number = TP_NONE};
    tp_image image = graphics_measure_picture(&self->content->graphics, picture);
    return (art){picture, (int16_t)image.width, (int16_t)image.height, (int16_t)image.left,
                 (int16_t)image.top};
}

static art look_up(canvas *self, const char *stem, int32_t number, int digits) {
    char numbered[32];
    snprintf(numbered, sizeof numbered, "%s%.*d", stem, digits, number);
    const char *name = digits ? numbered : strings_rename(&self->content->strings, stem);
    int32_t picture = wad_find(&self->content->wad, name);
    if (picture == TP_NONE)
        report_finding(self->host->reporter, "missing-picture", TP_NONE,
                       "no WAD has the picture %s", name);
    return canvas_lump(self, picture);
}

art canvas_numbered(canvas *self, const char *stem, int32_t number, int digits) {
    uint32_t start = ((uint32_t)(uintptr_t)stem * 0x9E3779B1u >> 20) + (uint32_t)number;
    for (uint32_t i = 0; i < ART_MEMO_SIZE; i++) {
        struct art_memo *memo = &self->memo[(start + i) % ART_MEMO_SIZE];
        if (!memo->stem)
            *memo = (struct art_memo){stem, number, look_up(self, stem, number, digits)};
        if (memo->stem == stem && memo->number == number)
            return memo->found;
    }
    return look_up(self, stem, number, digits);
}

art canvas_named(canvas *self, const char *name) {
    return canvas_numbered(self, name, TP_NONE, 0);
}

bool canvas_has(const canvas *self, const char *name) {
    return wad_find(&self->content->wad, strings_rename(&self->content->strings, name)) != TP_NONE;
}

void canvas_draw_flipped(canvas *self, int32_t x, int32_t y, art picture, int32_t flips) {
    tp_rect area = art_area(picture, x, y);
    /* Either of these stops the original with an error. */
    self->beyond_original |= picture.number == TP_NONE || area.x < 0 || area.y < 0 ||
                             area.x + area.width > TP_SCREEN_WIDTH ||
                             area.y + area.height > TP_SCREEN_HEIGHT;
    if (picture.number != TP_NONE)
        self->calls->draw_picture(self->module, area.x, area.y, picture.number, flips);
}

void canvas_draw(canvas *self, int32_t x, int32_t y, art picture) {
    canvas_draw_flipped(self, x, y, picture, 0);
}

static art glyph(canvas *self, char character) {
    char code = upper_case(character);
    if (code < '!' || code > '_')
        return (art){.number = TP_NONE, .width = SPACE_WIDTH};
    return canvas_numbered(self, "STCFN", code, 3);
}

int32_t canvas_character_width(canvas *self, char character) {
    return glyph(self, character).width;
}

void canvas_draw_character(canvas *self, int32_t x, int32_t y, char character) {
    art picture = glyph(self, character);
    if (picture.number != TP_NONE)
        canvas_draw(self, x, y, picture);
}
