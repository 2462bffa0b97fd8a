#include "results/video.h"

#include "io/image.h"

#include <stdlib.h>

size_t video_frame_size(const view *shown) {
    return 3 * (size_t)view_width(shown) * (size_t)view_height(shown);
}

static void convert_colours(const uint8_t *rgb, size_t count, uint8_t *restrict planes) {
    for (size_t i = 0; i < count; i++) {
        int red = rgb[3 * i], green = rgb[3 * i + 1], blue = rgb[3 * i + 2];
        planes[i] = (66 * red + 129 * green + 25 * blue + 0x1080) >> 8;
        planes[count + i] = (-38 * red - 74 * green + 112 * blue + 0x8080) >> 8;
        planes[2 * count + i] = (112 * red - 94 * green - 18 * blue + 0x8080) >> 8;
    }
}

void video_convert(const tp_frame *frame, uint8_t *planes) {
    size_t count = (size_t)frame->width * (size_t)frame->height;
    if (frame->format != TP_PIXELS_INDEXED) {
        image picture = image_of_frame(frame);
        convert_colours(picture.rgb, count, planes);
        free(picture.rgb);
        return;
    }
    const uint8_t *indices = frame->pixels;
    uint8_t palette[3 * 256];
    convert_colours(frame->colours, 256, palette);
    for (size_t i = 0; i < count; i++)
        for (size_t plane = 0, index = indices[i]; plane < 3; plane++)
            planes[plane * count + i] = palette[plane * 256 + index];
}

/* The pixels' aspect makes the whole picture 4:3, as on the original's monitor. */
void video_write_header(FILE *out, const view *shown) {
    int32_t width = view_width(shown), height = view_height(shown);
    fprintf(out, "YUV4MPEG2 W%d H%d F%d:%d Ip A%d:%d C444\n", width, height, TP_TICS_PER_SECOND,
            view_interval(shown), 4 * height, 3 * width);
}

bool video_write_frame(FILE *out, const view *shown, const uint8_t *planes) {
    return fputs("FRAME\n", out) >= 0 && fwrite(planes, video_frame_size(shown), 1, out) == 1;
}
