#include "io/image.h"

#include "io/allocate.h"
#include "io/files.h"
#include "ticproof/renderer.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COLOURS = 256, COLOUR_SLOTS = 1024 };

static size_t pixel_count(const image *picture) {
    return (size_t)picture->width * (size_t)picture->height;
}

static image blank_image(int32_t width, int32_t height) {
    return (image){width, height, must_allocate((size_t)width * (size_t)height, 3)};
}

image image_of_frame(const tp_frame *frame) {
    image picture = blank_image(frame->width, frame->height);
    tp_frame_to_rgb(frame, picture.rgb);
    return picture;
}

/* Most frames have 256 colours at most, and then make a file of half the size in a third of the
 * time. Returns how many there are, or 0 if there are more. */
static uint32_t index_colours(const image *picture, uint8_t *indices, uint8_t colours[][3]) {
    uint16_t slots[COLOUR_SLOTS] = {}; /* 1 + the colour's index */
    uint32_t count = 0;
    for (size_t i = 0; i < pixel_count(picture); i++) {
        const uint8_t *rgb = picture->rgb + 3 * i;
        size_t at = (rgb[0] * 331U + rgb[1] * 37U + rgb[2]) % COLOUR_SLOTS;
        while (slots[at] && memcmp(colours[slots[at] - 1], rgb, 3) != 0)
            at = (at + 1) % COLOUR_SLOTS;
        if (!slots[at]) {
            if (count == MAX_COLOURS)
                return 0;
            memcpy(colours[count], rgb, 3);
            slots[at] = ++count;
        }
        indices[i] = slots[at] - 1;
    }
    return count;
}

bool image_write(const image *picture, const char *path, tp_error *error) {
    output out;
    if (!output_open(&out, path, error))
        return false;
    uint8_t colours[MAX_COLOURS][3], *indices = must_allocate(pixel_count(picture), 1);
    uint32_t count = index_colours(picture, indices, colours);
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = picture->width,
                     .height = picture->height,
                     .format = count ? PNG_FORMAT_RGB_COLORMAP : PNG_FORMAT_RGB,
                     .colormap_entries = count};
    const uint8_t *pixels = count ? indices : picture->rgb;
    bool written = png_image_write_to_stdio(&png, out.stream, 0, pixels, 0, colours);
    free(indices);
    if (written)
        return output_commit(&out, error);
    output_discard(&out);
    return REFUSE(error, "cannot write %s: %s", path, png.message);
}

bool image_read(image *picture, const char *path, int32_t width, int32_t height, tp_error *error) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&png, path))
        return REFUSE(error, "cannot read %s: %s", path, png.message);
    if (png.width != (uint32_t)width || png.height != (uint32_t)height) {
        png_image_free(&png);
        return REFUSE(error, "%s is not %dx%d", path, width, height);
    }
    png.format = PNG_FORMAT_RGB;
    *picture = blank_image(width, height);
    if (png_image_finish_read(&png, nullptr, picture->rgb, 0, nullptr))
        return true;
    free(picture->rgb);
    return REFUSE(error, "cannot read %s: %s", path, png.message);
}

image image_difference(const image *expected, const image *actual, size_t *differing_pixels) {
    image result = blank_image(actual->width, actual->height);
    *differing_pixels = 0;
    for (size_t at = 0; at < 3 * pixel_count(actual); at += 3) {
        const uint8_t *rgb = actual->rgb + at;
        if (memcmp(expected->rgb + at, rgb, 3) == 0) {
            memset(result.rgb + at, (rgb[0] + rgb[1] + rgb[2]) / 8, 3);
        } else {
            result.rgb[at] = 255;
            ++*differing_pixels;
        }
    }
    return result;
}
