/* A finished picture. */
#ifndef TICPROOF_FRAME_H
#define TICPROOF_FRAME_H

#include "ticproof/common.h"

enum { TP_MAX_FRAME_WIDTH = 3840, TP_MAX_FRAME_HEIGHT = 2160 };

typedef enum tp_pixel_format {
    TP_PIXELS_INDEXED, /* one byte: an index into the palette */
    TP_PIXELS_RGB565,  /* two bytes, little-endian */
    TP_PIXELS_RGBX,    /* four bytes: red, green, blue, 255 */
} tp_pixel_format;

typedef struct tp_counter {
    const char *name;
    int32_t value;
} tp_counter;

/* It lasts until the renderer's next frame. */
typedef struct tp_frame {
    tp_pixel_format format;
    int32_t width, height;
    const void *pixels;     /* row by row from the top, with no padding */
    int32_t palette;        /* which of PLAYPAL's shows */
    const uint8_t *colours; /* that palette: 256 x RGB */

    /* The original's picture is undefined here: it ran past a limit, or read stray memory. */
    bool beyond_original;
    /* The pixels depend on a driver, so another machine's may differ slightly. */
    bool driver_dependent;
    /* The pixels depend on the frame before, so one renderer must draw every tic, in order. A
     * renderer sets this on all of its frames or on none. */
    bool sequential;

    /* The renderer's own counts. Those of `classic` begin with the four that the original limits:
     * visplanes, drawsegs, sprites, openings. */
    const tp_counter *counters;
    int32_t counter_count;
} tp_frame;

#endif
