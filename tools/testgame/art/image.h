/* Pictures of palette indices. */
#ifndef TESTGAME_IMAGE_H
#define TESTGAME_IMAGE_H

#include "archive.h"
#include "base/fixed.h"
#include "ticproof/refresh.h"

/* The palette is 16 ramps of 16 shades. The engine turns GREEN into GREY, BROWN or RED for players
 * 2 to 4, which fixes the places of those four. */
/* clang-format off */
typedef enum ramp {
    SOOT, SKIN, RED, CLAY, BROWN, STONE, GREY, GREEN,
    SAND, MOSS, YELLOW, FLAME, BLUE, STEEL, VIOLET, TEAL,
    RAMP_COUNT,
} ramp;
/* clang-format on */

enum { CLEAR = -1, BRIGHTEST = 15 };

static inline int colour(ramp hue, int shade) {
    return 16 * (int)hue + BRIGHTEST - clamp_int(shade, 0, BRIGHTEST);
}

typedef struct image {
    int width, height;
    int left, top; /* the origin's distance from the top left corner */
    int16_t pixels[];
} image;

image *new_image(int width, int height); /* clear */
void plot(image *self, int x, int y, int pixel);
void fill(image *self, int x, int y, int width, int height, int pixel);

/* Letters are 3 by 5 dots of `size` pixels, and 4 dots apart. */
void write_text(image *self, int x, int y, const char *text, int size, ramp hue);
image *new_label(const char *text, int size, ramp hue);

/* Each of these frees the image that it is given. */
image *cropped(image *self);
void add_picture(archive *wad, const char *name, image *self);
void add_flat(archive *wad, const char *name, image *self);

#endif
