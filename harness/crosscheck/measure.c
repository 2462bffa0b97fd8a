#include "crosscheck/measure.h"

#include "base/fixed.h"
#include "ticproof/refresh.h"

#include <stdlib.h>

enum {
    CHANNELS = 3,
    BLOCK = 4,
    BLOCKS_ACROSS = TP_SCREEN_WIDTH / BLOCK,
    BLOCKS_DOWN = TP_SCREEN_HEIGHT / BLOCK,

    /* A window is 2x2 blocks. It is wrong if this many of its points are strays... */
    WINDOW_POINTS = 4 * BLOCK * BLOCK,
    WRONG_STRAYS = WINDOW_POINTS / 2,
    /* ...and its blocks are off by this much, plus shares of its brightness and contrast. */
    WRONG_ERROR = 2,
    BRIGHTNESS_PERCENT = 5,
    CONTRAST_PERCENT = 50,
};

/* Sums over some points and their channels. */
typedef struct tally {
    int32_t strays, error, brightness;
    int32_t contrasts[2]; /* in the reference and in the candidate */
} tally;

static size_t offset_of(picture_pair in, int32_t x, int32_t y) {
    return ((size_t)y * (size_t)in.width + (size_t)x) * CHANNELS;
}

static int32_t size_of_error(const int32_t sums[CHANNELS]) {
    return abs(sums[0]) + abs(sums[1]) + abs(sums[2]);
}

static void add_error(int32_t sums[CHANNELS], picture_pair in, size_t at) {
    for (int32_t i = 0; i < CHANNELS; i++)
        sums[i] += in.candidate[at + i] - in.reference[at + i];
}

static double mean_error(picture_pair in) {
    int64_t total = 0;
    for (int32_t top = 0; top < in.height; top += BLOCK)
        for (int32_t left = 0; left < in.width; left += BLOCK) {
            int32_t sums[CHANNELS] = {0};
            for (int32_t y = top; y < min_int(top + BLOCK, in.height); y++)
                for (int32_t x = left; x < min_int(left + BLOCK, in.width); x++)
                    add_error(sums, in, offset_of(in, x, y));
            total += size_of_error(sums);
        }
    return (double)total / in.width / in.height / CHANNELS;
}

/* But for rounding to 5, 6 and 5 bits. */
static bool same_colour(const uint8_t *a, const uint8_t *b) {
    return abs(a[0] - b[0]) <= 4 && abs(a[1] - b[1]) <= 2 && abs(a[2] - b[2]) <= 4;
}

/* Whether the candidate lacks a pixel's colour within one point of the screen. */
static bool is_stray(picture_pair in, int32_t x, int32_t y) {
    const uint8_t *wanted = in.reference + offset_of(in, x, y);
    if (same_colour(wanted, in.candidate + offset_of(in, x, y)))
        return false;
    int32_t across = (in.width - 1) / TP_SCREEN_WIDTH + 1,
            down = (in.height - 1) / TP_SCREEN_HEIGHT + 1;
    for (int32_t v = max_int(y - down, 0); v <= min_int(y + down, in.height - 1); v++)
        for (int32_t u = max_int(x - across, 0); u <= min_int(x + across, in.width - 1); u++)
            if (same_colour(wanted, in.candidate + offset_of(in, u, v)))
                return false;
    return true;
}

static int32_t contrast(const uint8_t *a, const uint8_t *b) {
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2]);
}

static tally tally_block(picture_pair in, int32_t column, int32_t row) {
    tally sum = {0};
    int32_t errors[CHANNELS] = {0};
    for (int32_t i = 0; i < BLOCK * BLOCK; i++) {
        int32_t x = (column * BLOCK + i % BLOCK) * in.width / TP_SCREEN_WIDTH;
        int32_t y = (row * BLOCK + i / BLOCK) * in.height / TP_SCREEN_HEIGHT;
        const uint8_t *rgb = in.reference + offset_of(in, x, y);
        add_error(errors, in, offset_of(in, x, y));
        sum.brightness += rgb[0] + rgb[1] + rgb[2];
        size_t at = offset_of(in, x, y), before = offset_of(in, max_int(x - 1, 0), y);
        sum.contrasts[0] += contrast(in.reference + at, in.reference + before);
        sum.contrasts[1] += contrast(in.candidate + at, in.candidate + before);
        sum.strays += is_stray(in, x, y);
    }
    sum.error = size_of_error(errors);
    return sum;
}

static tally joined(tally a, tally b) {
    return (tally){a.strays + b.strays,
                   a.error + b.error,
                   a.brightness + b.brightness,
                   {a.contrasts[0] + b.contrasts[0], a.contrasts[1] + b.contrasts[1]}};
}

static bool is_wrong(tally window) {
    int32_t shares = BRIGHTNESS_PERCENT * window.brightness +
                     CONTRAST_PERCENT * min_int(window.contrasts[0], window.contrasts[1]);
    return window.strays >= WRONG_STRAYS &&
           window.error >= WRONG_ERROR * WINDOW_POINTS * CHANNELS + shares / 100;
}

likeness measure_likeness(picture_pair pictures) {
    likeness result = {.mean_error = mean_error(pictures)};
    tally above[BLOCKS_ACROSS] = {0};
    int32_t worst = 0;
    for (int32_t row = 0; row < BLOCKS_DOWN; row++) {
        tally left = {0};
        for (int32_t column = 0; column < BLOCKS_ACROSS; column++) {
            tally block = tally_block(pictures, column, row);
            tally right = joined(above[column], block), window = joined(left, right);
            above[column] = block;
            left = right;
            if (row == 0 || column == 0 || !is_wrong(window))
                continue;
            result.wrong_windows++;
            if (window.error > worst) {
                worst = window.error;
                result.x = column * pictures.width / BLOCKS_ACROSS;
                result.y = row * pictures.height / BLOCKS_DOWN;
            }
        }
    }
    return result;
}
