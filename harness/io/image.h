/* Pictures as 24-bit RGB, and as PNG files. */
#ifndef HARNESS_IMAGE_H
#define HARNESS_IMAGE_H

#include "ticproof/frame.h"

typedef struct image {
    int32_t width, height;
    uint8_t *rgb; /* to be freed */
} image;

image image_of_frame(const tp_frame *frame);
bool image_write(const image *picture, const char *path, tp_error *error);

/* Refuses a file of any other size. */
bool image_read(image *picture, const char *path, int32_t width, int32_t height, tp_error *error);

/* A dim copy of `actual`, red where it differs from `expected`, which has the same size. */
image image_difference(const image *expected, const image *actual, size_t *differing_pixels);

#endif
