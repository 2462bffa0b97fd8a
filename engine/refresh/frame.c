/* Reading a finished frame. */
#include "ticproof/renderer.h"

#include <string.h>

static size_t pixel_count(const tp_frame *frame) {
    return (size_t)frame->width * (size_t)frame->height;
}

uint64_t tp_frame_hash(const tp_frame *frame) {
    size_t bytes = frame->format == TP_PIXELS_INDEXED  ? 1
                   : frame->format == TP_PIXELS_RGB565 ? 2
                                                       : 4;
    return tp_hash(frame->pixels, pixel_count(frame) * bytes);
}

/* Repeats the top bits below, so that the largest value becomes 255. */
static uint8_t widen(uint32_t value, int bits) {
    return (uint8_t)(value << (8 - bits) | value >> (2 * bits - 8));
}

void tp_frame_to_rgb(const tp_frame *frame, uint8_t *rgb) {
    const uint8_t *in = frame->pixels, *colours = frame->colours;
    const uint8_t *end = rgb + 3 * pixel_count(frame);
    switch (frame->format) {
    case TP_PIXELS_INDEXED:
        for (; rgb < end; rgb += 3, in++)
            memcpy(rgb, colours + 3 * *in, 3);
        break;
    case TP_PIXELS_RGB565:
        for (; rgb < end; rgb += 3, in += 2) {
            uint32_t pixel = in[0] | (uint32_t)in[1] << 8;
            rgb[0] = widen(pixel >> 11, 5);
            rgb[1] = widen(pixel >> 5 & 63, 6);
            rgb[2] = widen(pixel & 31, 5);
        }
        break;
    case TP_PIXELS_RGBX:
        for (; rgb < end; rgb += 3, in += 4)
            memcpy(rgb, in, 3);
        break;
    }
}
