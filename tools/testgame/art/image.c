#include "art/image.h"

#include <stdlib.h>
#include <string.h>

image *new_image(int width, int height) {
    image *self = allocate(sizeof *self + sizeof *self->pixels * width * height);
    self->width = width;
    self->height = height;
    fill(self, 0, 0, width, height, CLEAR);
    return self;
}

void plot(image *self, int x, int y, int pixel) {
    if (x >= 0 && x < self->width && y >= 0 && y < self->height)
        self->pixels[y * self->width + x] = (int16_t)pixel;
}

void fill(image *self, int x, int y, int width, int height, int pixel) {
    for (int i = 0; i < width * height; i++)
        plot(self, x + i % width, y + i / width, pixel);
}

static int pixel_at(const image *self, int x, int y) {
    return y < self->height ? self->pixels[y * self->width + x] : CLEAR;
}

/* From ' ' to '_'. Each octal digit is a row of three dots. */
static const uint16_t glyphs[64] = {
    000000, 022202, 055000, 057575, 036236, 051245, 025253, 022000, 012221, 042224, 005250,
    002720, 000024, 000700, 000002, 011244, 075557, 026227, 071747, 071317, 055711, 074717,
    074757, 071222, 075757, 075717, 002020, 002024, 012421, 007070, 042124, 061202, 075743,
    025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655,
    044447, 057755, 065555, 025552, 065644, 025563, 065655, 034216, 072222, 055557, 055552,
    055775, 055255, 055222, 071247, 032223, 044211, 062226, 025000, 000007,
};

void write_text(image *self, int x, int y, const char *text, int size, ramp hue) {
    for (; *text; text++, x += 4 * size) {
        for (int dot = 0; dot < 15; dot++) {
            if (!(glyphs[*text - ' '] >> (14 - dot) & 1))
                continue;
            int left = x + dot % 3 * size, top = y + dot / 3 * size;
            fill(self, left + 1, top + 1, size, size, colour(SOOT, 2));
            fill(self, left, top, size, size, colour(hue, 14 - dot / 3));
        }
    }
}

image *new_label(const char *text, int size, ramp hue) {
    image *self = new_image(4 * size * (int)strlen(text), 5 * size + 1);
    write_text(self, 0, 0, text, size, hue);
    return self;
}

image *cropped(image *self) {
    int left = self->width, right = 0, top = self->height, bottom = 0;
    for (int y = 0; y < self->height; y++) {
        for (int x = 0; x < self->width; x++) {
            if (pixel_at(self, x, y) == CLEAR)
                continue;
            left = min_int(left, x), right = max_int(right, x);
            top = min_int(top, y), bottom = max_int(bottom, y);
        }
    }
    if (left > right)
        fail("a picture is empty");
    image *result = new_image(right - left + 1, bottom - top + 1);
    result->left = self->left - left;
    result->top = self->top - top;
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++)
            plot(result, x - left, y - top, pixel_at(self, x, y));
    free(self);
    return result;
}

/* A post's first and last pixels are doubled, because the original can read one past either end. */
static void put_column(buffer *out, const image *self, int x) {
    for (int y = 0; y < self->height; y++) {
        int top = y;
        while (pixel_at(self, x, y) != CLEAR)
            y++;
        if (y == top)
            continue;
        put_8(out, top);
        put_8(out, y - top);
        for (int row = top - 1; row <= y; row++)
            put_8(out, pixel_at(self, x, clamp_int(row, top, y - 1)));
    }
    put_8(out, 0xFF);
}

/* Equal columns share their bytes. */
void add_picture(archive *wad, const char *name, image *self) {
    buffer *lump = add_lump(wad, name), body = {}, columns[TP_SCREEN_WIDTH] = {};
    size_t offsets[TP_SCREEN_WIDTH];
    put_16(lump, self->width);
    put_16(lump, self->height);
    put_16(lump, self->left);
    put_16(lump, self->top);
    for (int x = 0; x < self->width; x++) {
        put_column(&columns[x], self, x);
        int first = 0;
        while (first < x && !buffer_equal(&columns[first], &columns[x]))
            first++;
        offsets[x] = 8 + 4 * (size_t)self->width + body.size;
        if (first == x)
            put_bytes(&body, columns[x].data, columns[x].size);
        put_32(lump, offsets[first]);
    }
    put_bytes(lump, body.data, body.size);
    buffer_free(&body);
    for (int x = 0; x < self->width; x++)
        buffer_free(&columns[x]);
    free(self);
}

void add_flat(archive *wad, const char *name, image *self) {
    buffer *lump = add_lump(wad, name);
    for (int i = 0; i < self->width * self->height; i++)
        put_8(lump, self->pixels[i]);
    free(self);
}
