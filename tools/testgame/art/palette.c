/* PLAYPAL and COLORMAP. */
#include <limits.h>

#include "art/art.h"
#include "art/image.h"

enum { COLOURS = 256, LIGHT_LEVELS = 32, PURE_SHADE = 11 };

typedef struct rgb {
    int red, green, blue;
} rgb;

static const rgb black = {0, 0, 0};

/* A ramp rises from near black to its pure colour, and from there to its highlight. */
static const struct {
    rgb pure, highlight;
} ramps[RAMP_COUNT] = {
    [SOOT] = {{44, 42, 48}, {70, 68, 76}},        [SKIN] = {{214, 146, 108}, {255, 220, 190}},
    [RED] = {{200, 24, 24}, {255, 130, 110}},     [CLAY] = {{164, 84, 58}, {222, 150, 112}},
    [BROWN] = {{136, 94, 54}, {198, 156, 104}},   [STONE] = {{150, 140, 124}, {214, 206, 190}},
    [GREY] = {{170, 170, 170}, {255, 255, 255}},  [GREEN] = {{66, 170, 56}, {160, 255, 130}},
    [SAND] = {{196, 164, 110}, {250, 230, 180}},  [MOSS] = {{92, 116, 58}, {156, 178, 104}},
    [YELLOW] = {{236, 196, 40}, {255, 255, 200}}, [FLAME] = {{240, 104, 16}, {255, 226, 120}},
    [BLUE] = {{48, 92, 214}, {176, 210, 255}},    [STEEL] = {{110, 128, 152}, {190, 206, 226}},
    [VIOLET] = {{128, 70, 160}, {236, 160, 200}}, [TEAL] = {{36, 160, 168}, {176, 250, 244}},
};

static rgb mix(rgb from, rgb to, int part, int whole) {
    return (rgb){from.red + (to.red - from.red) * part / whole,
                 from.green + (to.green - from.green) * part / whole,
                 from.blue + (to.blue - from.blue) * part / whole};
}

static rgb palette_entry(int index) {
    int hue = index / 16, shade = BRIGHTEST - index % 16;
    if (index == 0)
        return black;
    if (shade <= PURE_SHADE)
        return mix(black, ramps[hue].pure, shade + 1, PURE_SHADE + 1);
    return mix(ramps[hue].pure, ramps[hue].highlight, shade - PURE_SHADE, BRIGHTEST - PURE_SHADE);
}

static int nearest(rgb wanted) {
    int best = 0, best_distance = INT_MAX;
    for (int i = 0; i < COLOURS; i++) {
        rgb entry = palette_entry(i);
        int red = entry.red - wanted.red, green = entry.green - wanted.green;
        int blue = entry.blue - wanted.blue, distance = red * red + green * green + blue * blue;
        if (distance < best_distance)
            best = i, best_distance = distance;
    }
    return best;
}

static void put_palette(buffer *out, rgb tint, int percent) {
    for (int i = 0; i < COLOURS; i++) {
        rgb entry = mix(palette_entry(i), tint, percent, 100);
        put_8(out, entry.red);
        put_8(out, entry.green);
        put_8(out, entry.blue);
    }
}

static void put_colormaps(buffer *out) {
    for (int level = 0; level < LIGHT_LEVELS; level++)
        for (int i = 0; i < COLOURS; i++)
            put_8(out, nearest(mix(palette_entry(i), black, level, LIGHT_LEVELS)));
    for (int i = 0; i < COLOURS; i++) { /* invulnerability */
        rgb entry = palette_entry(i);
        put_8(out, colour(GREY, BRIGHTEST - (entry.red + 2 * entry.green + entry.blue) / 64));
    }
    for (int i = 0; i < COLOURS; i++)
        put_8(out, 0);
}

void add_palettes(archive *wad) {
    buffer *palettes = add_lump(wad, "PLAYPAL");
    put_palette(palettes, black, 0);
    for (int pain = 1; pain <= 8; pain++)
        put_palette(palettes, (rgb){255, 0, 0}, 10 * pain);
    for (int pickup = 1; pickup <= 4; pickup++)
        put_palette(palettes, (rgb){230, 200, 70}, 12 * pickup);
    put_palette(palettes, (rgb){0, 255, 0}, 14); /* the radiation suit */
    put_colormaps(add_lump(wad, "COLORMAP"));
}
