/* Pixels of 5-6-5 bits (red, green, blue) and texels of 4-4-4-4 (alpha first). */
#ifndef RENDER_MAPPERS_COLOUR_H
#define RENDER_MAPPERS_COLOUR_H

#include <stdint.h>

enum {
    KEY_COLOUR = 0xF81F, /* full magenta, which the holy mappers skip */
    OPAQUE_ALPHA = 15,
    FULL_WEIGHT = 32,
};

static inline uint32_t narrowed(uint8_t value, uint32_t largest) {
    return (value * largest + 127) / 255;
}

/* The nearest colour but the key. */
static inline uint16_t to_565(const uint8_t rgb[3]) {
    uint32_t colour = narrowed(rgb[0], 31) << 11 | narrowed(rgb[1], 63) << 5 | narrowed(rgb[2], 31);
    return (uint16_t)(colour == KEY_COLOUR ? colour | 1 << 5 : colour);
}

static inline uint16_t to_4444(const uint8_t rgb[3], uint32_t alpha) {
    return (uint16_t)(alpha << 12 | narrowed(rgb[0], 15) << 8 | narrowed(rgb[1], 15) << 4 |
                      narrowed(rgb[2], 15));
}

static inline uint32_t alpha_of(uint16_t texel) {
    return texel >> 12;
}

/* Each channel's top bits are repeated below it. */
static inline uint16_t colour_of(uint16_t texel) {
    return (uint16_t)((texel & 0xF00) << 4 | (texel & 0x800) | (texel & 0xF0) << 3 |
                      (texel & 0xC0) >> 1 | (texel & 0xF) << 1 | (texel & 0x8) >> 3);
}

/* `weight` parts of `over` in FULL_WEIGHT. With green moved to the upper half of a word, each
 * channel has room for its product. */
static inline uint16_t mixed(uint16_t under, uint16_t over, uint32_t weight) {
    const uint32_t channels = 0x07E0F81F, halves = 0x02008010;
    uint32_t sum = (under * 0x10001u & channels) * (FULL_WEIGHT - weight) +
                   (over * 0x10001u & channels) * weight + halves;
    sum = sum / FULL_WEIGHT & channels;
    return (uint16_t)(sum | sum >> 16);
}

#endif
