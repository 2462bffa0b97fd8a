#include "art/patterns.h"

#include <stdlib.h>

#include "base/angle.h"
#include "base/seeded.h"

/* From 0 to 255. */
static int speck(int x, int y) {
    uint64_t seed = (uint64_t)(uint32_t)x << 32 | (uint32_t)y;
    return (int)(seeded_next(&seed) & 255);
}

/* Specks `size` apart with slopes between them, repeating after `period`. */
static int swell(int x, int y, int size, int period) {
    int cells = period / size, sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2, below = corner / 2;
        int weight = (right ? x % size : size - x % size) * (below ? y % size : size - y % size);
        sum += weight * speck((x / size + right) % cells + size, (y / size + below) % cells);
    }
    return sum / (size * size);
}

static int clouds(int x, int y, int period) {
    return (4 * swell(x, y, period / 4, period) + 2 * swell(x, y, period / 8, period) +
            swell(x, y, period / 16, period) + swell(x, y, period / 32, period)) /
           8;
}

/* Neighbouring texels differ, so that a texture shifted by one of them shows. */
static int grainy(ramp hue, int shade, int x, int y) {
    return colour(hue, shade + (clouds(x, y, 64) + speck(x, y) / 2) / 56 - 3);
}

/* Light falls from the top left. */
static int bevel(const surface *self, int across, int down) {
    if (across == self->cell_width - 1 || down == self->cell_height - 1)
        return -3;
    return across <= 1 || down <= 1 ? 2 : 0;
}

int bricks(const surface *self, int x, int y) {
    int row = y / self->cell_height, shifted = (x + row % 2 * self->cell_width / 2) % 64;
    int across = shifted % self->cell_width, down = y % self->cell_height;
    if (across == 0 || down == 0)
        return grainy(self->trim, 4, x, y);
    int weathering = speck(shifted / self->cell_width, row) / 86;
    return grainy(self->hue, 8 + weathering + bevel(self, across, down), x, y);
}

int plates(const surface *self, int x, int y) {
    int across = x % self->cell_width, down = y % self->cell_height;
    bool odd = (x / self->cell_width + y / self->cell_height) % 2;
    if (across == 0 || down == 0)
        return colour(self->hue, 2);
    bool rivet = (across == 4 || across == self->cell_width - 4) &&
                 (down == 4 || down == self->cell_height - 4);
    return grainy(odd ? self->trim : self->hue, rivet ? 14 : 8 + bevel(self, across, down), x, y);
}

int rock(const surface *self, int x, int y) {
    int height = clouds(x, y, 64), slope = clouds(x + 1, y + 1, 64) - height;
    return grainy(height + speck(y, x) / 8 < 112 ? self->trim : self->hue, 8 + slope / 5, x, y);
}

int liquid(const surface *self, int x, int y) {
    tp_angle wave = (tp_angle)(clouds(x, y, 64) * 3 + self->phase * 64) << 24;
    return colour(self->hue, 9 + (sine(wave) * 5 / 2 + speck(x, y) * 256) / UNIT);
}

int grate(const surface *self, int x, int y) {
    int across = x % self->cell_width, down = y % self->cell_height;
    if (down < 3)
        return grainy(self->trim, 11 - 3 * down, x, y);
    return across < 3 ? grainy(self->hue, 12 - 3 * across, x, y) : CLEAR;
}

int lamps(const surface *self, int x, int y) {
    int edge =
        min_int(self->cell_width - abs(2 * (x % self->cell_width) - self->cell_width + 1),
                self->cell_height - abs(2 * (y % self->cell_height) - self->cell_height + 1));
    return edge < 7 ? grainy(self->trim, 9 - edge, x, y) : colour(self->hue, 9 + edge / 3);
}

int shutter(const surface *self, int x, int y) {
    if (y >= 108 && y < 122)
        return grainy((x + y) / 8 % 2 ? self->trim : SOOT, 11, x, y);
    if (abs(2 * x - 63) + abs(2 * y - 150) < 24)
        return grainy(self->trim, 12, x, y);
    return grainy(self->hue, 8 + bevel(self, x % self->cell_width, y % self->cell_height), x, y);
}

int sky(const surface *self, int x, int y) {
    int far_ridge = 44 + clouds(x, 0, 256) / 5, near_ridge = 62 + clouds(x, 128, 256) / 6;
    int dither = speck(x, y) / 32, relief = clouds(2 * x, 2 * y, 128) / 40;
    if (y > near_ridge)
        return colour(MOSS, 2 + relief);
    if (y > far_ridge)
        return colour(STEEL, y - far_ridge < relief + 2 ? 14 : 4 + relief);
    int cloud = clouds(x, 4 * y, 256) + dither - 140;
    return cloud > 0 ? colour(self->trim, 15 - cloud / 20)
                     : colour(self->hue, 10 + (y + dither) / 14);
}

image *new_surface(const surface *look, int width, int height, int period) {
    image *self = new_image(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            plot(self, x, y, look->paint(look, x % period, y));
    return self;
}
