#include "crosscheck/measure.h"

#include "base/fixed.h"
#include "ticproof/refresh.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDEST_FRAME = 3840,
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

typedef struct pixel {
    int32_t x, y;
} pixel;

/* Sums over a window's points and their channels. */
typedef struct tally {
    int32_t error, brightness;
    int32_t contrasts[2]; /* in the reference and in the candidate */
} tally;

static size_t offset_of(picture_pair in, int32_t x, int32_t y) {
    return ((size_t)y * (size_t)in.width + (size_t)x) * CHANNELS;
}

static int32_t size_of_error(const int32_t sums[CHANNELS]) {
    return abs(sums[0]) + abs(sums[1]) + abs(sums[2]);
}

/* Sums each column first, which the compiler does in vectors. */
static int64_t error_of_rows(picture_pair in, int32_t top, int32_t bottom) {
    int16_t columns[(WIDEST_FRAME + BLOCK) * CHANNELS];
    memset(columns, 0, (size_t)(in.width + BLOCK) * CHANNELS * sizeof *columns);
    for (size_t at = offset_of(in, 0, top); at < offset_of(in, 0, bottom);
         at += offset_of(in, 0, 1))
        for (int32_t i = 0; i < in.width * CHANNELS; i++)
            columns[i] = (int16_t)(columns[i] + in.candidate[at + i] - in.reference[at + i]);
    int64_t total = 0;
    for (int32_t left = 0; left < in.width; left += BLOCK) {
        int32_t sums[CHANNELS] = {};
        for (int32_t i = 0; i < BLOCK * CHANNELS; i++)
            sums[i % CHANNELS] += columns[left * CHANNELS + i];
        total += size_of_error(sums);
    }
    return total;
}

static double mean_error(picture_pair in) {
    int64_t total = 0;
    for (int32_t top = 0; top < in.height; top += BLOCK)
        total += error_of_rows(in, top, min_int(top + BLOCK, in.height));
    return (double)total / in.width / in.height / CHANNELS;
}

/* But for rounding to 5, 6 and 5 bits. */
static bool same_colour(const uint8_t *a, const uint8_t *b) {
    return abs(a[0] - b[0]) <= 4 && abs(a[1] - b[1]) <= 2 && abs(a[2] - b[2]) <= 4;
}

/* Whether the candidate lacks a pixel's colour within one point of the screen. */
static bool is_stray(picture_pair in, pixel at) {
    const int32_t x = at.x, y = at.y;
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

/* The pixel at the i-th point of a block. */
static pixel point_of(picture_pair in, int32_t column, int32_t row, int32_t i) {
    return (pixel){(column * BLOCK + i % BLOCK) * in.width / TP_SCREEN_WIDTH,
                   (row * BLOCK + i / BLOCK) * in.height / TP_SCREEN_HEIGHT};
}

static int32_t count_strays(picture_pair in, int32_t column, int32_t row) {
    int32_t strays = 0;
    for (int32_t i = 0; i < BLOCK * BLOCK; i++)
        strays += is_stray(in, point_of(in, column, row, i));
    return strays;
}

static void add_block(tally *sum, picture_pair in, int32_t column, int32_t row) {
    int32_t errors[CHANNELS] = {};
    for (int32_t i = 0; i < BLOCK * BLOCK; i++) {
        pixel point = point_of(in, column, row, i);
        size_t at = offset_of(in, point.x, point.y);
        size_t before = offset_of(in, max_int(point.x - 1, 0), point.y);
        for (int32_t channel = 0; channel < CHANNELS; channel++) {
            errors[channel] += in.candidate[at + channel] - in.reference[at + channel];
            sum->brightness += in.reference[at + channel];
        }
        sum->contrasts[0] += contrast(in.reference + at, in.reference + before);
        sum->contrasts[1] += contrast(in.candidate + at, in.candidate + before);
    }
    sum->error += size_of_error(errors);
}

/* Of the window that ends with that block: 0 if it is within the allowance. */
static int32_t notable_error(picture_pair in, int32_t column, int32_t row) {
    tally window = {};
    for (int32_t i = 0; i < 4; i++)
        add_block(&window, in, column - i % 2, row - i / 2);
    int32_t shares = BRIGHTNESS_PERCENT * window.brightness +
                     CONTRAST_PERCENT * min_int(window.contrasts[0], window.contrasts[1]);
    return window.error >= WRONG_ERROR * WINDOW_POINTS * CHANNELS + shares / 100 ? window.error : 0;
}

likeness measure_likeness(picture_pair pictures) {
    likeness result = {.mean_error = mean_error(pictures)};
    int32_t above[BLOCKS_ACROSS] = {}, worst = 0;
    for (int32_t row = 0; row < BLOCKS_DOWN; row++)
        for (int32_t column = 0, left = 0; column < BLOCKS_ACROSS; column++) {
            int32_t strays = count_strays(pictures, column, row), right = above[column] + strays;
            bool suspect = row > 0 && column > 0 && left + right >= WRONG_STRAYS;
            above[column] = strays;
            left = right;
            int32_t error = suspect ? notable_error(pictures, column, row) : 0;
            result.wrong_windows += error > 0;
            if (error > worst) {
                worst = error;
                result.x = column * pictures.width / BLOCKS_ACROSS;
                result.y = row * pictures.height / BLOCKS_DOWN;
            }
        }
    return result;
}
