/* What the screens draw on: a module's 2D calls, with pictures found by name. */
#ifndef REFRESH_CANVAS_H
#define REFRESH_CANVAS_H

#include "content/content.h"
#include "refresh/host.h"

/* A picture and its measures. One that is missing has the number TP_NONE, and draws nothing. */
typedef struct art {
    int32_t number;
    int16_t width, height, left, top;
} art;

enum { ART_MEMO_SIZE = 1024 }; /* well above the number of names that the screens have */

typedef struct canvas {
    const tp_refresh_exports *calls;
    tp_refresh *module;
    tp_host *host;
    const tp_content *content;
    bool beyond_original; /* the original could not have drawn this frame */
    struct art_memo {
        const char *stem;
        int32_t number;
        art found;
    } memo[ART_MEMO_SIZE];
} canvas;

void canvas_set_content(canvas *self, const tp_content *content);

/* The lump whose name is `stem`, then `number` in at least `digits` digits. Each is looked up once
 * and remembered by the stem's address, which must therefore be a string literal. */
art canvas_numbered(canvas *self, const char *stem, int32_t number, int digits);
art canvas_named(canvas *self, const char *name);
art canvas_lump(canvas *self, int32_t picture);

/* For the pictures that a WAD may leave out. */
bool canvas_has(const canvas *self, const char *name);

/* The area that a picture covers once its offsets are applied. */
static inline tp_rect art_area(art picture, int32_t x, int32_t y) {
    return (tp_rect){x - picture.left, y - picture.top, picture.width, picture.height};
}

void canvas_draw(canvas *self, int32_t x, int32_t y, art picture);
void canvas_draw_flipped(canvas *self, int32_t x, int32_t y, art picture, int32_t flips);

/* Characters are pictures of the game's font. One that the font lacks is a space. */
int32_t canvas_character_width(canvas *self, char character);
void canvas_draw_character(canvas *self, int32_t x, int32_t y, char character);

#endif
