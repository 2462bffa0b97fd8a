/* Where the image of a 2D call falls in the frame. */
#ifndef RENDER_POLYGONS_PLACEMENT_H
#define RENDER_POLYGONS_PLACEMENT_H

#include "render/polygons/polygons.h"

typedef struct placement {
    bool visible;
    surface what; /* unlit, and with no source */
    trapezoid where;
} placement;

/* Stretches width x height texels over an area of the 320x200 screen. */
placement place_image(tp_rect area, int32_t width, int32_t height, int32_t flips,
                      int32_t frame_width, int32_t frame_height);

/* Fills an area with a flat, whose tiles line up with the screen's corner. */
placement place_tiles(tp_rect area, int32_t frame_width, int32_t frame_height);

#endif
