#include "results/video.h"

#include "io/image.h"

#include <stdlib.h>

size_t video_frame_size(const view *shown) {
    return 3 * (size_t)view_width(shown) * (size_t)view_height(shown);
}

void video_convert(const tp_frame *frame, uint8_t *planes) {
    image picture = image_of_frame(frame);
    size_t count = (size_t)frame->width * (size_t)frame->height;
    for (size_t i = 0; i < count; i++) {
        int red = picture.rgb[3 * i], green = picture.rgb[3 * i + 1], blue = picture.rgb[3 * i + 2];
        planes[i] = (66 * red + 129 * green + 25 * blue + 0x1080) >> 8;
        planes[count + i] = (-38 * red - 74 * green + 112 * blue + 0x8080) >> 8;
        planes[2 * count + i] = (112 * red - 94 * green - 18 * blue + 0x8080) >> 8;
    }
    free(picture.rgb);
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
