#include "golden/sketch.h"

#include "io/text.h"

/* Odd, so that a column of pixels meets every digit just as a row does. */
enum { ROW_SHIFT = 7 };

static uint64_t stir(uint64_t value) {
    value *= 0x9E3779B97F4A7C15;
    return value ^ value >> 32;
}

sketch sketch_of(const image *picture) {
    uint64_t hashes[SKETCH_DIGITS] = {};
    const uint8_t *rgb = picture->rgb;
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++, rgb += 3) {
            uint64_t *hash = &hashes[(uint32_t)(x + ROW_SHIFT * y) % SKETCH_DIGITS];
            *hash = stir(*hash + 1 + (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]));
        }
    sketch result;
    for (int i = 0; i < SKETCH_DIGITS; i++)
        put_hex(&result.digits[i], stir(hashes[i]) >> 60, 1);
    return result;
}

int32_t sketch_distance(const sketch *a, const sketch *b) {
    int32_t distance = 0;
    for (int i = 0; i < SKETCH_DIGITS; i++)
        distance += a->digits[i] != b->digits[i];
    return distance;
}

/* Drivers differ along polygons' edges, whose length grows with the frame's. */
int32_t sketch_tolerance(int32_t height) {
    return 5 + height / 200;
}
